/** How often messages are sent, and how long a phone waits for them, in milliseconds. */
export const TIMING = {
  /** The scorekeeper sends an update at least this often, and an unanswered hello is repeated. */
  beat: 2000,
  /** After this long without the scorekeeper, a screen is no longer live. */
  silence: 7000,
  /** A follower reports at least this often, and after `absence` it is no longer listed as here. */
  presence: 4000,
  absence: 13_000,
  /** A phone is held for this long after another's action, and until its own taps have paused for `pause`. */
  hold: 3000,
  pause: 1000,
  /** The least time between two hellos to one phone. */
  hello: 250,
  /** How often a record is offered to the scorekeeper, and how long a watcher waits for another to. */
  offer: 10_000,
  /** A clock that seems closer than this to the scorekeeper's is left alone, since messages take time. */
  clockError: 10_000,
  /** With no play for this long the sharing is over, and the phone connects no more. */
  expiry: 24 * 3_600_000,
};

/** Lets each thing be done only so often. */
export class Throttle {
  readonly #until = new Map<string, { from: number; to: number }>();

  /** Whether it may be done now. If so, it may not be again for `wait`. */
  allows(thing: string, now: number, wait: number): boolean {
    for (const [each, { from, to }] of this.#until) {
      // A clock that is put back must not hold anything up.
      if (now >= to || now < from) this.#until.delete(each);
    }
    if (this.#until.has(thing)) return false;
    this.#until.set(thing, { from: now, to: now + wait });
    return true;
  }
}

/** Whether this much time has gone by, or the clock has been put back. */
export function hasPassed(wait: number, since: number, now: number): boolean {
  return now - since >= wait || now < since;
}
