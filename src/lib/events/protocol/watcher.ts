import type { Key } from '$lib/relay/keys';
import type { Board } from '../board';
import type { EventMessage } from '../formats/messages';
import { OrganizerClock, REPEAT_MS, SILENCE_MS, type Sender } from './sender';

/** Until a board has come, the organizer is asked for one this often. */
const ASK_MS = 2000;

/** A board's end. It believes only the key that the event's code was made from. */
export class Watcher {
  /** Its clock is this screen's own. */
  board: Board | null = null;
  readonly #sender: Sender;
  readonly #isOrganizer: (key: Key) => boolean;
  readonly #clock = new OrganizerClock();
  #organizer: Key | null = null;
  #askedAt = -Infinity;

  constructor(sender: Sender, isOrganizer: (key: Key) => boolean) {
    this.#sender = sender;
    this.#isOrganizer = isOrganizer;
  }

  isInTouch(now: number): boolean {
    return !this.#clock.isSilent(now);
  }

  ask(now: number, isNew = true): void {
    this.#askedAt = now;
    this.#sender.send(this.#organizer, { kind: 'watching', isNew });
  }

  tick(now: number): void {
    const isMissed = this.#clock.isSilent(now + REPEAT_MS + ASK_MS);
    if (Math.abs(now - this.#askedAt) >= (isMissed ? ASK_MS : SILENCE_MS)) this.ask(now, isMissed);
  }

  receive(from: Key, message: EventMessage, now: number): void {
    if (message.kind !== 'board') return;
    if (!this.#organizer && this.#isOrganizer(from)) this.#organizer = from;
    if (from !== this.#organizer || !this.#clock.hear(message.now, now)) return;
    this.board = { ...message.board, endsAt: this.#clock.local(message.board.endsAt) };
  }
}
