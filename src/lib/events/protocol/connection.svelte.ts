import type { RelayChannel } from '$lib/relay/channel';
import type { Secrets } from '$lib/relay/code-hashes';
import { keepAlive } from '$lib/relay/keep-alive';
import type { Signer } from '$lib/relay/keys';
import { findRelays, type RelayProblem } from '$lib/relay/relay-setup';
import { EventChannel, type Audience, type ChannelListener } from './channel';
import { TICK_MS, type Sender } from './sender';

const STUCK_AFTER_MS = 4000;

/** A page's channels to an event, and how they are doing, for a screen to show. */
export class EventConnection {
  isUp = $state(false);
  /** Why there is no relay to be had. `refused` means that it turned down the site's login. */
  problem = $state<RelayProblem | 'refused' | null>(null);
  /** Where other devices find the command, if they can. */
  addresses = $state.raw<string[] | null>(null);
  /** Whether it has been trying for longer than a relay takes to answer. */
  isStuck = $state(false);
  #upAt = Date.now();
  readonly #channels: RelayChannel[] = [];
  readonly #stop: () => void;
  #isClosed = false;

  constructor(ontick: (now: number) => void) {
    this.#stop = keepAlive({
      everyMs: TICK_MS,
      ontick: (now) => {
        this.#readState(now);
        ontick(now);
      },
      onwake: () => this.#channels.forEach((channel) => channel.reconnect()),
    });
  }

  open(audience: Audience, me: Signer, secrets: Secrets, listener: ChannelListener): Sender {
    // A link for other devices needs the addresses as soon as they are known, and not at the next tick.
    const find: typeof findRelays = async () => {
      const setup = await findRelays();
      if (setup.ok) this.addresses = setup.value.addresses;
      return setup;
    };
    const channel = new EventChannel(audience, { me, secrets, findRelays: find }, listener);
    this.#channels.push(channel.relay);
    if (this.#isClosed) channel.relay.close();
    return channel;
  }

  close(): void {
    this.#isClosed = true;
    this.#stop();
    for (const channel of this.#channels) channel.close();
  }

  #readState(now: number): void {
    const first = this.#channels.at(0);
    if (!first) return;
    this.isUp = this.#channels.every(({ state }) => state === 'up');
    if (this.isUp) this.#upAt = now;
    this.isStuck = now - this.#upAt > STUCK_AFTER_MS;
    this.problem = first.state === 'refused' ? 'refused' : first.problem;
  }
}
