import type { Signer } from '$lib/live/protocol/grants';
import type { Secrets } from '$lib/live/wire/code-hashes';
import { findRelays, type RelayProblem } from '$lib/live/wire/relay-setup';
import { TICK_MS } from './line';
import { RelayLine, type Audience, type LineListener } from './relay-line';

/** How often a site that could not be reached is asked again for its relays. */
const LOOK_AGAIN_MS = 3000;

/** A page's lines to an event, with the browser's timer and events to keep them going. */
export class Connection {
  isUp = $state(false);
  /** Why there is no relay, if there is none. */
  problem = $state<RelayProblem | null>(null);
  /** Where other devices find the command, if they can. */
  addresses = $state.raw<string[] | null>(null);
  readonly #lines: RelayLine[] = [];
  readonly #open = new AbortController();
  #relays: string[] = [];

  constructor(ontick: (now: number) => void) {
    const { signal } = this.#open;
    const reconnect = (): void => this.#lines.forEach((line) => line.reconnect());
    const ticking = setInterval(() => {
      this.isUp = this.#lines.length > 0 && this.#lines.every(({ isUp }) => isUp);
      ontick(Date.now());
    }, TICK_MS);
    const looking = setInterval(
      () => this.#relays.length === 0 && this.problem === 'offline' && reconnect(),
      LOOK_AGAIN_MS,
    );
    signal.addEventListener('abort', () => [ticking, looking].forEach(clearInterval));
    addEventListener('online', reconnect, { signal });
    // A phone that slept keeps a socket that only looks open.
    document.addEventListener('visibilitychange', () => !document.hidden && reconnect(), {
      signal,
    });
  }

  open(audience: Audience, me: Signer, secrets: Secrets, listener: LineListener): RelayLine {
    const line = new RelayLine(audience, me, secrets, () => this.#findUrls(), listener);
    this.#lines.push(line);
    if (this.#open.signal.aborted) line.close();
    return line;
  }

  close(): void {
    this.#open.abort();
    for (const line of this.#lines) line.close();
  }

  /** While the site is out of reach, the relays that it last named are used. */
  async #findUrls(): Promise<string[]> {
    const setup = await findRelays();
    this.problem = setup.ok ? null : setup.refusal;
    if (setup.ok) {
      this.#relays = setup.value.relays;
      this.addresses = setup.value.addresses;
    }
    return this.#relays;
  }
}
