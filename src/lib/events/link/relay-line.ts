import type { Key } from '$lib/formats/live/sharing-schema';
import type { Signer } from '$lib/live/protocol/grants';
import { RelayChannel, type ChannelEvent } from '$lib/live/wire/channel';
import type { Secrets } from '$lib/live/wire/code-hashes';
import { readMessage, writeMessage, type EventMessage } from '../formats/messages';
import type { Line } from './line';

export interface LineListener {
  onmessage(from: Key, message: EventMessage): void;
  onup?(): void;
  /** Something came from a version of the app that this one cannot understand. */
  onotherversion?(from: Key): void;
}

/** The tables and the boards have topics of their own, so that no phone downloads the board at every bank. */
export type Audience = 'tables' | 'boards';

/** A line over the relays that shared games use, with the same encryption and signatures. */
export class RelayLine implements Line {
  readonly #channel: RelayChannel;

  constructor(
    audience: Audience,
    me: Signer,
    { topic, cipherKey }: Secrets,
    findUrls: () => Promise<string[]>,
    listener: LineListener,
  ) {
    const onevent = (event: ChannelEvent): void => {
      if (event.kind === 'up') listener.onup?.();
      if (event.kind !== 'message') return;
      const message = readMessage(event.text);
      if (message.ok) listener.onmessage(event.from, message.value);
      else if (message.refusal === 'otherVersion') listener.onotherversion?.(event.from);
    };
    this.#channel = new RelayChannel(
      me,
      { topic: `${topic}-${audience}`, cipherKey },
      findUrls,
      onevent,
    );
  }

  get isUp(): boolean {
    return this.#channel.state === 'up';
  }

  /** Each kind of message says all that an earlier one to the same key did. */
  send(to: Key | null, message: EventMessage): void {
    this.#channel.sendText(to, `${message.kind} ${to}`, () => writeMessage(message));
  }

  reconnect(): void {
    this.#channel.reconnect();
  }

  close(): void {
    this.#channel.close();
  }
}
