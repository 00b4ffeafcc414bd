import { bytesToHex } from '@noble/ciphers/utils.js';
import { writeMessage, type Message } from '$lib/formats/live/messages';
import type { Key } from '$lib/formats/live/sharing-schema';
import type { Signer } from '../protocol/grants';
import { Allowance } from './allowance';
import { Chunks } from './chunks';
import type { Secrets } from './code-hashes';
import { NONCE_BYTES, seal, unseal } from './envelope';
import { Outbox } from './outbox';
import { RELAY_STATES, Relay, type RelayState } from './relay';

/** How many messages are remembered, so that one which comes by several relays is opened only once. */
const RECENT_MESSAGES = 200;

/** Messages that say all that an earlier one of their kind did. An update only adds to the last. */
const REPLACING: Message['kind'][] = ['hello', 'welcome', 'report', 'final', 'otherVersion'];

/**
 * `garbled` is something that is not a sealed message of this table. `up` and `down` are a relay's.
 * `ready` says that the channel is no longer busy.
 */
export type ChannelEvent =
  { kind: 'message'; from: Key; text: string } | { kind: 'garbled' | 'up' | 'down' | 'ready' };

/** Signed and encrypted messages between the phones of one table. */
export interface Channel {
  readonly state: RelayState;
  /** Whether messages for the table are being held back, to stay within a relay's rate. */
  readonly isBusy: boolean;
  send(to: Key | null, message: Message): void;
  /** Starts afresh, for when the connection may have died unnoticed. */
  reconnect(): void;
  close(): void;
}

/** A channel through every relay at once, since relays that are not a cluster do not hear each other. */
export class RelayChannel implements Channel {
  readonly #me: Signer;
  readonly #secrets: Secrets;
  readonly #findUrls: () => Promise<string[]>;
  readonly #onevent: (event: ChannelEvent) => void;
  readonly #relays = new Map<string, Relay>();
  readonly #chunks = new Chunks();
  readonly #outbox: Outbox;
  #recent: string[] = [];
  #isFinding = false;
  #isClosed = false;

  constructor(
    me: Signer,
    secrets: Secrets,
    findUrls: () => Promise<string[]>,
    onevent: (event: ChannelEvent) => void,
    allowance = new Allowance(),
  ) {
    this.#outbox = new Outbox(
      allowance,
      (topic, chunk) =>
        Promise.all([...this.#relays.values()].map((relay) => relay.publish(topic, chunk))),
      () => this.#onready(),
    );
    this.#me = me;
    this.#secrets = secrets;
    this.#findUrls = findUrls;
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

  send(to: Key | null, message: Message): void {
    const key = REPLACING.includes(message.kind) ? `${message.kind} ${to}` : null;
    this.sendText(to, key, () => writeMessage(message));
  }

  /** It replaces any text with the same `key` that is being held back, and is written only when its turn comes. */
  sendText(to: Key | null, key: string | null, write: () => string): void {
    if (this.state !== 'up' || this.#isClosed) return;
    this.#outbox.add({
      topic: this.#topicFor(to),
      isForAll: to === null,
      key,
      chunks: () => this.#chunks.split(seal(this.#me, this.#secrets.cipherKey, write())),
    });
  }

  reconnect(): void {
    for (const relay of this.#relays.values()) relay.reconnect();
    void this.#updateRelays();
  }

  /** What was sent still goes out, such as the end of the sharing. */
  close(): void {
    this.#isClosed = true;
    if (this.#outbox.isEmpty) this.#useRelays([]);
  }

  #onready(): void {
    if (this.#isClosed) this.close();
    else this.#onevent({ kind: 'ready' });
  }

  async #updateRelays(): Promise<void> {
    if (this.#isFinding) return;
    this.#isFinding = true;
    const urls = await this.#findUrls();
    this.#isFinding = false;
    if (!this.#isClosed) this.#useRelays(urls);
  }

  #useRelays(urls: string[]): void {
    for (const [url, relay] of this.#relays) {
      if (urls.includes(url)) continue;
      relay.close();
      this.#relays.delete(url);
    }
    for (const url of urls) if (!this.#relays.has(url)) this.#relays.set(url, this.#relayAt(url));
  }

  #relayAt(url: string): Relay {
    return new Relay(url, [this.#topicFor(null), this.#topicFor(this.#me.key)], {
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

  /** One topic for the whole table, and one for each phone. */
  #topicFor(to: Key | null): string {
    return `farkle/${this.#secrets.topic}/${to?.slice(0, 16) ?? 'all'}`;
  }
}
