import type { Key } from '$lib/formats/live/sharing-schema';
import type { Board } from '../board';
import type { EventMessage } from '../formats/messages';
import { OrganizerClock, REPEAT_MS, SILENCE_MS, type Line } from './line';

/** Until a board has come, the organizer is asked for one this often. */
const ASK_MS = 2000;

/** A board's end. It believes only the key that the event's code was made from. */
export class Watcher {
  /** Its clock is this screen's own. */
  board: Board | null = null;
  readonly #line: Line;
  readonly #isFounder: (key: Key) => Promise<boolean>;
  readonly #clock = new OrganizerClock();
  readonly #impostors = new Set<Key>();
  #organizer: Key | null = null;
  #isChecking = false;
  #askedAt = -Infinity;

  constructor(line: Line, isFounder: (key: Key) => Promise<boolean>) {
    this.#line = line;
    this.#isFounder = isFounder;
  }

  isInTouch(now: number): boolean {
    return !this.#clock.isSilent(now);
  }

  ask(now: number, isNew = true): void {
    this.#askedAt = now;
    this.#line.send(this.#organizer, { kind: 'watching', isNew });
  }

  tick(now: number): void {
    const isMissed = this.#clock.isSilent(now + REPEAT_MS + ASK_MS);
    if (Math.abs(now - this.#askedAt) >= (isMissed ? ASK_MS : SILENCE_MS)) this.ask(now, isMissed);
  }

  async receive(from: Key, message: EventMessage, now: number): Promise<void> {
    if (message.kind !== 'board') return;
    if (!this.#organizer) await this.#check(from);
    if (from !== this.#organizer || !this.#clock.hear(message.now, now)) return;
    this.board = { ...message.board, endsAt: this.#clock.local(message.board.endsAt) };
  }

  /** The check is slow, so there is one at a time, and one for each key. */
  async #check(key: Key): Promise<void> {
    if (this.#isChecking || this.#impostors.has(key)) return;
    this.#isChecking = true;
    try {
      if (await this.#isFounder(key)) this.#organizer = key;
      else this.#impostors.add(key);
    } finally {
      this.#isChecking = false;
    }
  }
}
