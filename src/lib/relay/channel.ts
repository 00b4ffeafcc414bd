import { bytesToHex } from '@noble/ciphers/utils.js';
import type { Result } from '$lib/util/result';
import { retryDelay } from './backoff';
import { Chunks } from './chunks';
import type { Secrets } from './code-hashes';
import { NONCE_BYTES, seal, unseal } from './envelope';
import type { Key, Signer } from './keys';
import { Outbox } from './outbox';
import { RateLimiter } from './rate-limiter';
import { RELAY_STATES, RelayClient, type RelayState } from './relay-client';
import type { RelayProblem, RelaySetup } from './relay-setup';

/** How many messages are remembered, so that one which comes by several relays is opened only once. */
const RECENT_MESSAGES = 200;

/**
 * `garbled` is something that was not sealed with this channel's key. `up` and `down` say that one
 * of its relays has connected or failed, and `ready` that the channel is no longer busy.
 */
export type ChannelEvent =
  { kind: 'message'; from: Key; text: string } | { kind: 'garbled' | 'up' | 'down' | 'ready' };

/** Signed and encrypted texts between the devices that have one code. */
export interface Channel {
  readonly state: RelayState;
  /** Whether texts for everyone are being held back, to stay within a relay's rate. */
  readonly isBusy: boolean;
  /**
   * To one device, or with null to all. The text is written only when its turn comes, and replaces
   * any of the same `kind` for the same device that is being held back.
   */
  send(to: Key | null, write: () => string, kind: string | null): void;
  /** Starts afresh, for when the connection may have died unnoticed. */
  reconnect(): void;
  close(): void;
}

export interface ChannelOptions {
  me: Signer;
  secrets: Secrets;
  /** Asks the site where its relays are. */
  findRelays: () => Promise<Result<RelaySetup, RelayProblem>>;
  /** Those that it named before, for as long as it names none. */
  knownRelays?: string[];
  onevent: (event: ChannelEvent) => void;
  limiter?: RateLimiter;
}

/** A channel through every relay at once, since relays that are not a cluster do not hear each other. */
export class RelayChannel implements Channel {
  /** Why the site named no relay when it was last asked. */
  problem: RelayProblem | null = null;
  readonly #me: Signer;
  readonly #secrets: Secrets;
  readonly #findRelays: ChannelOptions['findRelays'];
  readonly #onevent: (event: ChannelEvent) => void;
  readonly #relays = new Map<string, RelayClient>();
  readonly #chunks = new Chunks();
  readonly #outbox: Outbox;
  #urls: string[];
  #recent: string[] = [];
  #isFinding = false;
  #searches = 0;
  #nextSearch: ReturnType<typeof setTimeout> | undefined;
  #isClosed = false;

  constructor({ me, secrets, findRelays, knownRelays = [], onevent, limiter }: ChannelOptions) {
    this.#outbox = new Outbox(
      limiter ?? new RateLimiter(),
      (topic, chunk) =>
        Promise.all([...this.#relays.values()].map((relay) => relay.publish(topic, chunk))),
      () => this.#onready(),
    );
    this.#me = me;
    this.#secrets = secrets;
    this.#findRelays = findRelays;
    this.#urls = knownRelays;
    this.#onevent = (event) => {
      if (!this.#isClosed) onevent(event);
    };
    void this.#updateRelays();
  }

  /** That of its best relay. */
  get state(): RelayState {
    const states = [...this.#relays.values()].map(({ state }) => state);
    return RELAY_STATES.find((state) => states.includes(state)) ?? 'connecting';
  }

  get isBusy(): boolean {
    return this.#outbox.isBusy;
  }

  send(to: Key | null, write: () => string, kind: string | null): void {
    if (this.state !== 'up' || this.#isClosed) return;
    this.#outbox.add({
      topic: this.#topicFor(to),
      isForAll: to === null,
      key: kind && `${kind} ${to}`,
      chunks: () => this.#chunks.split(seal(this.#me, this.#secrets.cipherKey, write())),
    });
  }

  reconnect(): void {
    for (const relay of this.#relays.values()) relay.reconnect();
    this.#searches = 0;
    void this.#updateRelays();
  }

  /** What was sent still goes out. */
  close(): void {
    this.#isClosed = true;
    clearTimeout(this.#nextSearch);
    if (this.#outbox.isEmpty) this.#useRelays([]);
  }

  #onready(): void {
    if (this.#isClosed) this.close();
    else this.#onevent({ kind: 'ready' });
  }

  async #updateRelays(): Promise<void> {
    if (this.#isFinding) return;
    clearTimeout(this.#nextSearch);
    this.#isFinding = true;
    const setup = await this.#findRelays();
    this.#isFinding = false;
    if (this.#isClosed) return;
    this.problem = setup.ok ? null : setup.refusal;
    if (setup.ok) this.#urls = setup.value.relays;
    this.#useRelays(this.#urls);
    // With any relay at all, each of its failures leads back here.
    if (this.#urls.length > 0 || this.problem !== 'offline') return;
    this.#searches += 1;
    this.#nextSearch = setTimeout(() => this.#updateRelays(), retryDelay(this.#searches));
  }

  #useRelays(urls: string[]): void {
    for (const [url, relay] of this.#relays) {
      if (urls.includes(url)) continue;
      relay.close();
      this.#relays.delete(url);
    }
    for (const url of urls) if (!this.#relays.has(url)) this.#relays.set(url, this.#relayAt(url));
  }

  #relayAt(url: string): RelayClient {
    return new RelayClient(url, [this.#topicFor(null), this.#topicFor(this.#me.key)], {
      onchunk: (chunk) => this.#receive(chunk),
      onup: () => this.#onevent({ kind: 'up' }),
      ondown: () => {
        // The site may have been given other relays.
        if (this.state !== 'up') void this.#updateRelays();
        this.#onevent({ kind: 'down' });
      },
    });
  }

  #receive(chunk: Uint8Array): void {
    const sealed = this.#chunks.join(chunk);
    if (!sealed) return;
    const nonce = bytesToHex(sealed.subarray(0, NONCE_BYTES));
    if (this.#recent.includes(nonce)) return;
    const opened = unseal(this.#me, this.#secrets.cipherKey, sealed);
    if (opened) this.#recent = [...this.#recent, nonce].slice(-RECENT_MESSAGES);
    this.#onevent(opened ? { kind: 'message', ...opened } : { kind: 'garbled' });
  }

  /** One topic for everyone, and one for each device. */
  #topicFor(to: Key | null): string {
    return `farkle/${this.#secrets.topic}/${to?.slice(0, 16) ?? 'all'}`;
  }
}
