import type { Author, Game } from '$lib/game/record/record';
import type { HoldCause, Refusal } from '$lib/game/refusals';
import { TIMING, hasPassed } from './timing';

function whatWasDone(before: Game, after: Game): HoldCause['did'] {
  const added = after.entries.length > before.entries.length ? after.entries.at(-1) : null;
  if (added && added.kind !== 'turn') return 'change';
  if (after.draft) return 'enter';
  return added ? 'endTurn' : 'change';
}

/**
 * Two people often enter the same turn, a moment apart. So for a short while after another phone's
 * action, this phone's taps are refused.
 */
export class Hold {
  readonly #now: () => number;
  #latest: { cause: HoldCause; at: number } | null = null;
  #refusedAt = -Infinity;

  constructor(now: () => number) {
    this.#now = now;
  }

  /** Null while this phone is not held. */
  get cause(): HoldCause | null {
    if (!this.#latest) return null;
    const now = this.#now();
    const isOver =
      hasPassed(TIMING.hold, this.#latest.at, now) && hasPassed(TIMING.pause, this.#refusedAt, now);
    return isOver ? null : this.#latest.cause;
  }

  start(by: Author | undefined, before: Game, after: Game): void {
    this.#latest = { cause: { by: by ?? null, did: whatWasDone(before, after) }, at: this.#now() };
  }

  /** A refused tap keeps the hold on, so that the tail of a roll is never taken for a whole one. */
  refuseTap(): Refusal | null {
    const { cause } = this;
    if (cause) this.#refusedAt = this.#now();
    return cause && { code: 'held', ...cause };
  }
}
