import type { Key } from '$lib/relay/keys';
import type { EventMessage } from '../formats/messages';

/** How often each end of a connection should be given the time. */
export const TICK_MS = 200;
/** The organizer says this often that it is there, and counts as gone once two of those are missed. */
export const REPEAT_MS = 8000;
const SILENCE_MS = 2.5 * REPEAT_MS;
/** The first wait for an answer. It doubles each time that none comes. */
const FIRST_WAIT_MS = 2500;

/** One end of a connection, on which any message may be lost, doubled or late. */
export interface Sender {
  /** With no key, to everyone. */
  send(to: Key | null, message: EventMessage): void;
}

/** When to ask again, so that a hall full of phones does not flood a relay while the organizer is away. */
export class Retries {
  #askedAt = -Infinity;
  #wait = FIRST_WAIT_MS;

  /** Starts again with the shortest wait. */
  reset(): void {
    this.#wait = FIRST_WAIT_MS;
  }

  noteAsked(now: number): void {
    this.#askedAt = now;
  }

  /** Whether it is time to ask again. If so, the next wait is longer. */
  takeTurn(now: number): boolean {
    if (Math.abs(now - this.#askedAt) < this.#wait) return false;
    this.#wait = Math.min(2 * this.#wait, SILENCE_MS);
    return true;
  }
}

/** Tells which of the organizer's messages is the latest, and how their clock differs from ours. */
export class OrganizerClock {
  #latest = { now: 0, copy: '' };
  #heardAt = -Infinity;

  isSilent(now: number): boolean {
    return now - this.#heardAt > SILENCE_MS;
  }

  /** False for a message that has been overtaken. After a silence any counts, since clocks get set back. */
  hear(message: { now: number; copy: string }, now: number): boolean {
    const isOlder = message.copy === this.#latest.copy && message.now < this.#latest.now;
    if (isOlder && !this.isSilent(now)) return false;
    this.#latest = message;
    this.#heardAt = now;
    return true;
  }

  local(time: number | null): number | null {
    return time && time - this.#latest.now + this.#heardAt;
  }
}
