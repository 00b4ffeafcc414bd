import { RelayChannel, type ChannelEvent, type ChannelOptions } from '$lib/relay/channel';
import type { Key } from '$lib/relay/keys';
import { readEventMessage, writeEventMessage, type EventMessage } from '../formats/messages';
import type { Sender } from './sender';

export interface ChannelListener {
  onmessage(from: Key, message: EventMessage): void;
  onup?(): void;
  /** Something came from a version of the app that this one cannot understand. */
  onotherversion?(from: Key): void;
}

/** The tables and the boards have topics of their own, so that no phone downloads the board at every bank. */
export type Audience = 'tables' | 'boards';

/** An event's messages to and from one of its audiences. */
export class EventChannel implements Sender {
  readonly relay: RelayChannel;

  constructor(
    audience: Audience,
    { secrets, ...options }: Pick<ChannelOptions, 'me' | 'secrets' | 'findRelays'>,
    listener: ChannelListener,
  ) {
    const onevent = (event: ChannelEvent): void => {
      if (event.kind === 'up') listener.onup?.();
      if (event.kind !== 'message') return;
      const message = readEventMessage(event.text);
      if (message.ok) listener.onmessage(event.from, message.value);
      else if (message.refusal === 'otherVersion') listener.onotherversion?.(event.from);
    };
    const topic = `${secrets.topic}-${audience}`;
    this.relay = new RelayChannel({ ...options, secrets: { ...secrets, topic }, onevent });
  }

  /** One that is held back is replaced by the next of its kind. Whoever misses it asks again. */
  send(to: Key | null, message: EventMessage): void {
    this.relay.send(to, () => writeEventMessage(message), message.kind);
  }
}
