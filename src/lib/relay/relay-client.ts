import type { MqttClient } from 'mqtt';
import { newId } from '$lib/util/id';
import { retryDelay } from './backoff';

/** A login that was refused will be refused again, until the relay's owner does something. */
const RETRY_LOGIN_MS = 60_000;
/** MQTT's return codes for "bad user name or password" and "not authorized". */
const LOGIN_REFUSALS = [4, 5];
/** A phone that changes network keeps a socket that looks open. Only silence shows that it is dead. */
const ECHO_WITHIN_MS = 6000;
const KEEPALIVE_SECONDS = 60;

/** Best first. It is still `connecting` after one failure, which is too soon to worry anyone. */
export const RELAY_STATES = ['up', 'connecting', 'refused', 'down'] as const;
export type RelayState = (typeof RELAY_STATES)[number];

interface RelayListener {
  onchunk(chunk: Uint8Array): void;
  onup(): void;
  ondown(): void;
}

/** A connection to one MQTT broker, which reconnects by itself. */
export class RelayClient {
  readonly #url: string;
  readonly #topics: string[];
  readonly #listener: RelayListener;
  #client: MqttClient | null = null;
  /** Settles when all that was published has been handed to the socket. */
  #sending: Promise<unknown> = Promise.resolve();
  #state: RelayState = 'connecting';
  #attempt = 0;
  #failures = 0;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #deadline: ReturnType<typeof setTimeout> | undefined;

  constructor(url: string, topics: string[], listener: RelayListener) {
    this.#url = url;
    this.#topics = topics;
    this.#listener = listener;
    void this.#connect();
  }

  get state(): RelayState {
    return this.#state;
  }

  /** Nothing is queued while the relay is down: the protocol repeats whatever still matters. */
  async publish(topic: string, chunk: Uint8Array): Promise<void> {
    const client = this.#client;
    if (!client || this.#state !== 'up') return;
    // The library takes any bytes, though its types name only Node's Buffer.
    const payload = chunk as Parameters<MqttClient['publish']>[1];
    // One at a time, or it joins them into a frame that is larger than a broker takes.
    this.#sending = this.#sending
      .then(() => client.publishAsync(topic, payload))
      .catch(() => undefined);
    // The broker sends back whatever is published on a topic that this phone listens to.
    if (this.#topics.includes(topic))
      this.#deadline ??= setTimeout(() => this.#fail(), ECHO_WITHIN_MS);
    await this.#sending;
  }

  /** Starts afresh, as when a phone wakes or its network has changed. */
  reconnect(): void {
    this.#drop();
    this.#state = 'connecting';
    this.#failures = 0;
    void this.#connect();
  }

  /** What was published still goes out. */
  close(): void {
    const client = this.#client;
    this.#client = null;
    void this.#sending.then(() => client?.end());
    this.#drop();
    this.#state = 'down';
  }

  async #connect(): Promise<void> {
    const attempt = this.#attempt;
    try {
      const { default: mqtt } = await import('mqtt');
      if (attempt !== this.#attempt) return;
      this.#attach(
        mqtt.connect(this.#url, {
          clientId: `farkle${newId()}`,
          keepalive: KEEPALIVE_SECONDS,
          connectTimeout: ECHO_WITHIN_MS,
          reconnectPeriod: 0,
          // Its other timers run in a worker made from a blob, which the security policy forbids.
          timerVariant: 'native',
        }),
      );
    } catch {
      if (attempt === this.#attempt) this.#fail();
    }
  }

  #attach(client: MqttClient): void {
    this.#client = client;
    const whileCurrent =
      <Values extends unknown[]>(handle: (...values: Values) => void) =>
      (...values: Values): void => {
        if (client === this.#client) handle(...values);
      };
    const onsubscribed = whileCurrent((error: Error | null) => {
      if (error) return this.#fail();
      this.#stopWaiting();
      this.#state = 'up';
      this.#failures = 0;
      this.#listener.onup();
    });
    const onlost = whileCurrent((error?: Error) => this.#fail(error));
    const onmessage = whileCurrent((_: string, chunk: Uint8Array) => {
      this.#stopWaiting();
      this.#listener.onchunk(chunk);
    });
    this.#deadline = setTimeout(() => this.#fail(), ECHO_WITHIN_MS);
    client.on('connect', () => client.subscribe(this.#topics, onsubscribed));
    client.on('close', onlost);
    client.on('error', onlost);
    client.on('message', onmessage);
  }

  #stopWaiting(): void {
    clearTimeout(this.#deadline);
    this.#deadline = undefined;
  }

  #fail(error?: Error): void {
    const isRefused = error && 'code' in error && LOGIN_REFUSALS.includes(Number(error.code));
    this.#drop();
    this.#failures += 1;
    const wait = isRefused ? RETRY_LOGIN_MS : retryDelay(this.#failures);
    this.#retry = setTimeout(() => this.#connect(), wait);
    if (isRefused) this.#state = 'refused';
    else this.#state = this.#failures > 1 ? 'down' : 'connecting';
    this.#listener.ondown();
  }

  #drop(): void {
    const client = this.#client;
    this.#client = null;
    this.#attempt += 1;
    this.#stopWaiting();
    this.#sending = Promise.resolve();
    clearTimeout(this.#retry);
    client?.end(true);
  }
}
