import type { Key } from '$lib/relay/keys';
import type { EventMessage } from '../formats/messages';
import type { Report } from '../record';

/** How often each end of a connection should be given the time. */
export const TICK_MS = 200;
/** The organizer repeats itself this often, and counts as gone after three times as long. */
export const REPEAT_MS = 5000;
export const SILENCE_MS = 3 * REPEAT_MS;

/** One end of a connection, on which any message may be lost, doubled or late. */
export interface Sender {
  /** With no key, to everyone. */
  send(to: Key | null, message: EventMessage): void;
}

/** How a status names a phone. It has the table too, so that no card can speak for another's phone. */
export function senderOf(table: number, { phone }: Report): string {
  return `${table}-${phone}`;
}

/** Tells which of the organizer's messages is the latest, and how their clock differs from ours. */
export class OrganizerClock {
  #theirs = 0;
  #heardAt = -Infinity;

  isSilent(now: number): boolean {
    return now - this.#heardAt > SILENCE_MS;
  }

  /** False for a message that has been overtaken. After a silence any counts, since clocks get set back. */
  hear(theirs: number, now: number): boolean {
    if (theirs < this.#theirs && !this.isSilent(now)) return false;
    this.#theirs = theirs;
    this.#heardAt = now;
    return true;
  }

  local(time: number | null): number | null {
    return time && time - this.#theirs + this.#heardAt;
  }
}
