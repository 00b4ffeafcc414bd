import type { MqttClient } from 'mqtt';
import { newId } from '$lib/util/id';

/** The waits before each new try. Phones at a table should be back within moments of their relay. */
const RETRY_MS = [100, 500, 1000, 2000];
/** A phone that changes network keeps a socket that looks open. Only silence shows that it is dead. */
const ECHO_WITHIN_MS = 6000;
const KEEPALIVE_SECONDS = 60;

export interface RelayListener {
  onparcel(parcel: Uint8Array): void;
  /** The connection has come up or gone down. */
  onchange(): void;
}

/** A connection to an MQTT broker that mends itself, trying each of the addresses in turn. */
export class Relay {
  readonly #urls: () => Promise<string[]>;
  readonly #topics: string[];
  readonly #listener: RelayListener;
  /** Phones begin at different addresses, which spreads them over a cluster. */
  readonly #first = Math.floor(Math.random() * 1000);
  #client: MqttClient | null = null;
  /** Settles when all that was published has been handed to the socket. */
  #sending: Promise<unknown> = Promise.resolve();
  #isUp = false;
  #isClosed = false;
  #tries = 0;
  #failures = 0;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #deadline: ReturnType<typeof setTimeout> | undefined;

  constructor(urls: () => Promise<string[]>, topics: string[], listener: RelayListener) {
    this.#urls = urls;
    this.#topics = topics;
    this.#listener = listener;
    void this.#connect();
  }

  get isUp(): boolean {
    return this.#isUp;
  }

  /** Whether it is down for longer than a first try takes. */
  get isFailing(): boolean {
    return !this.#isUp && this.#failures > 1;
  }

  /** Nothing is queued while the relay is down: the protocol says again whatever still matters. */
  publish(topic: string, parcel: Uint8Array): void {
    const client = this.#client;
    if (!client || !this.#isUp) return;
    // The library takes any bytes, and its types name only Node's.
    const payload = parcel as Parameters<MqttClient['publish']>[1];
    // One at a time, or it joins them into a frame that is larger than a broker takes.
    this.#sending = this.#sending
      .then(() => client.publishAsync(topic, payload))
      .catch(() => undefined);
    if (this.#topics.includes(topic))
      this.#deadline ??= setTimeout(() => this.#fail(), ECHO_WITHIN_MS);
  }

  /** Starts afresh, as when a phone wakes or its network has changed. */
  reconnect(): void {
    this.#drop();
    this.#failures = 0;
    void this.#connect();
  }

  /** What was published still goes out. */
  close(): void {
    const client = this.#client;
    this.#isClosed = true;
    this.#client = null;
    void this.#sending.then(() => client?.end());
    this.#drop();
  }

  async #connect(): Promise<void> {
    this.#tries += 1;
    const attempt = this.#tries;
    const [library, urls] = await Promise.all([import('mqtt').catch(() => null), this.#urls()]);
    if (this.#isClosed || attempt !== this.#tries) return;
    if (!library || urls.length === 0) return this.#fail();
    try {
      this.#attach(
        library.default.connect(urls[(this.#first + attempt) % urls.length], {
          clientId: `farkle${newId()}`,
          keepalive: KEEPALIVE_SECONDS,
          connectTimeout: ECHO_WITHIN_MS,
          reconnectPeriod: 0,
          // Its other timers run in a worker made from a blob, which the security policy forbids.
          timerVariant: 'native',
        }),
      );
    } catch {
      this.#fail();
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
      this.#isUp = true;
      this.#failures = 0;
      this.#listener.onchange();
    });
    const onlost = whileCurrent(() => this.#fail());
    this.#deadline = setTimeout(() => this.#fail(), ECHO_WITHIN_MS);
    client.on('connect', () => client.subscribe(this.#topics, onsubscribed));
    client.on('close', onlost);
    client.on('error', onlost);
    client.on(
      'message',
      whileCurrent((_: string, parcel: Uint8Array) => {
        this.#stopWaiting();
        this.#listener.onparcel(parcel);
      }),
    );
  }

  #stopWaiting(): void {
    clearTimeout(this.#deadline);
    this.#deadline = undefined;
  }

  #fail(): void {
    this.#drop();
    this.#retry = setTimeout(
      () => this.#connect(),
      RETRY_MS[Math.min(this.#failures, RETRY_MS.length - 1)],
    );
    this.#failures += 1;
    this.#listener.onchange();
  }

  #drop(): void {
    const client = this.#client;
    this.#client = null;
    this.#isUp = false;
    this.#stopWaiting();
    this.#sending = Promise.resolve();
    clearTimeout(this.#retry);
    client?.end(true);
  }
}
