import { steadyTimeout } from '$lib/util/steady-timer';
import { withTimeout } from '$lib/util/timeout';

/** A free managed broker takes ten a second from one client. This leaves room for a network that bunches them. */
export const CHUNKS_PER_SECOND = 8;

const SECOND_MS = 1000;

/** How many chunks may still go in this second. Connections that share one take turns. */
export class RateLimiter {
  readonly #waiting = new Set<() => void>();
  #spent = 0;

  get isSpent(): boolean {
    return this.#spent >= CHUNKS_PER_SECOND;
  }

  /** A chunk's second begins once it has `gone`, which on a slow phone takes some time. */
  spend(gone: Promise<unknown>): void {
    this.#spent += 1;
    void withTimeout(SECOND_MS, gone)
      .catch(() => undefined)
      .then(() => steadyTimeout(SECOND_MS, () => this.#release()));
  }

  /** Calls `resume` once, when another chunk may go. */
  wait(resume: () => void): void {
    this.#waiting.add(resume);
  }

  #release(): void {
    this.#spent -= 1;
    for (const resume of this.#waiting) {
      if (this.isSpent) return;
      this.#waiting.delete(resume);
      resume();
    }
  }
}
