import type { RateLimiter } from './rate-limiter';

/** Settles when the chunk has been handed to the network. */
type Publish = (topic: string, chunk: Uint8Array) => Promise<unknown>;

export interface Outgoing {
  topic: string;
  /** Whether it is for the whole table, and not for one phone. */
  isForAll: boolean;
  /** It replaces any waiting message with the same key, which has become out of date. */
  key: string | null;
  /** Called when its turn comes, so that a message which is replaced is never signed. */
  chunks(): Uint8Array[];
}

interface Waiting extends Outgoing {
  /** Null until its first chunk has gone. */
  unsent: Uint8Array[] | null;
}

/**
 * Sends chunks at once while they are few, and holds back any that would pass the rate. Messages
 * for the table take turns with those for one phone, so that a long game on its way to a newcomer
 * does not silence the scorekeeper.
 */
export class Outbox {
  readonly #limiter: RateLimiter;
  readonly #publish: Publish;
  readonly #onready: () => void;
  readonly #waiting: Waiting[] = [];
  #wasForAll = false;

  /** `onready` is called after a wait, if no message for the whole table is still held back. */
  constructor(limiter: RateLimiter, publish: Publish, onready: () => void) {
    this.#limiter = limiter;
    this.#publish = publish;
    this.#onready = onready;
  }

  get isEmpty(): boolean {
    return this.#waiting.length === 0;
  }

  /** Whether a message for the whole table is being held back. */
  get isBusy(): boolean {
    return this.#waiting.some(({ isForAll }) => isForAll);
  }

  add(message: Outgoing): void {
    const outdated = this.#waiting.find(
      ({ key, unsent }) => key !== null && key === message.key && !unsent,
    );
    if (outdated) outdated.chunks = message.chunks;
    else this.#waiting.push({ ...message, unsent: null });
    this.#flush();
  }

  #flush(): void {
    while (!this.isEmpty && !this.#limiter.isSpent) {
      const next =
        this.#waiting.find(({ isForAll }) => isForAll !== this.#wasForAll) ?? this.#waiting[0];
      const [chunk, ...rest] = next.unsent ?? next.chunks();
      next.unsent = rest;
      if (rest.length === 0) this.#waiting.splice(this.#waiting.indexOf(next), 1);
      this.#wasForAll = next.isForAll;
      this.#limiter.spend(this.#publish(next.topic, chunk));
    }
    if (!this.isEmpty) this.#limiter.wait(this.#resume);
  }

  readonly #resume = (): void => {
    this.#flush();
    if (!this.isBusy) this.#onready();
  };
}
