import { writeMessage, type Message } from '$lib/formats/live/messages';
import type { Key } from '$lib/formats/live/sharing-schema';
import type { Identity } from '../protocol/charter';
import type { Secrets } from './code';
import { seal, unseal } from './envelope';
import { Parcels } from './parcels';
import { Relay } from './relay';

export interface ChannelListener {
  onmessage(from: Key, text: string): void;
  /** Something came that is not a sealed message of this table. */
  ongarbled(): void;
  onchange(): void;
}

/** Signed and encrypted messages between the phones of one table, over a relay. */
export class Channel {
  readonly relay: Relay;
  readonly #me: Identity;
  readonly #secrets: Secrets;
  readonly #parcels = new Parcels();

  constructor(
    me: Identity,
    secrets: Secrets,
    urls: () => Promise<string[]>,
    listener: ChannelListener,
  ) {
    this.#me = me;
    this.#secrets = secrets;
    this.relay = new Relay(urls, [this.#topicFor(null), this.#topicFor(me.key)], {
      onchange: () => listener.onchange(),
      onparcel: (parcel) => {
        const sealed = this.#parcels.join(parcel);
        const opened = sealed && unseal(me, secrets.cipherKey, sealed);
        if (opened) listener.onmessage(opened.from, opened.text);
        else if (sealed) listener.ongarbled();
      },
    });
  }

  send(to: Key | null, message: Message): void {
    if (!this.relay.isUp) return;
    const sealed = seal(this.#me, this.#secrets.cipherKey, writeMessage(message));
    for (const parcel of this.#parcels.split(sealed))
      this.relay.publish(this.#topicFor(to), parcel);
  }

  /** One topic for the whole table, and one for each phone. */
  #topicFor(to: Key | null): string {
    return `farkle/${this.#secrets.topic}/${to?.slice(0, 16) ?? 'all'}`;
  }
}
