import type { Key } from '$lib/relay/keys';
import type { Board } from '../board';
import type { EventMessage, MessageOf } from '../formats/messages';
import { ranked } from '../ranking';
import { OrganizerClock, Retries, type Sender } from './sender';

/** A board's end. It believes only the key that the event's code was made from. */
export class Watcher {
  /** Its clock is this screen's own. */
  board: Board | null = null;
  /** The copy of the event that the board is from. */
  copy: string | null = null;
  readonly #sender: Sender;
  readonly #isOrganizer: (key: Key) => boolean;
  readonly #clock = new OrganizerClock();
  readonly #retries = new Retries();
  #organizer: Key | null = null;
  /** That of `board`, or null once a change to it has been missed. */
  #version: number | null = null;

  constructor(sender: Sender, isOrganizer: (key: Key) => boolean) {
    this.#sender = sender;
    this.#isOrganizer = isOrganizer;
  }

  isInTouch(now: number): boolean {
    return !this.#clock.isSilent(now);
  }

  /** Asks for the whole board. */
  ask(now: number): void {
    this.#retries.noteAsked(now);
    this.#sender.send(this.#organizer, { kind: 'watching' });
  }

  tick(now: number): void {
    if (this.#version === null && this.#retries.takeTurn(now)) this.ask(now);
  }

  receive(from: Key, message: EventMessage, now: number): void {
    if (message.kind !== 'board' && message.kind !== 'changes') return;
    if (!this.#organizer && this.#isOrganizer(from)) this.#organizer = from;
    if (from !== this.#organizer || !this.#clock.hear(message, now)) return;
    this.#retries.reset();
    this.copy = message.copy;
    if (message.kind === 'changes') return this.#change(message);
    const { version, heading, rows } = message;
    this.#version = version;
    this.board = { ...heading, endsAt: this.#clock.local(heading.endsAt), rows: ranked(rows) };
  }

  #change({ version, base, rows }: MessageOf<'changes'>): void {
    if (version === this.#version) return;
    this.#version = base === this.#version ? version : null;
    if (!this.board || this.#version === null) return;
    const byId = new Map([...this.board.rows, ...rows].map((row) => [row.id, row]));
    this.board = { ...this.board, rows: ranked(byId.values()) };
  }
}
