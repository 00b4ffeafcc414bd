import type { Key } from '$lib/relay/keys';
import { publicBoardOf, type Board } from '../board';
import { organizerOf } from '../cards';
import type { EventMessage, MessageOf } from '../formats/messages';
import type { EventChange } from '../record';
import { judgeClaim, type Claim } from '../reports';
import type { InterimReport } from '../standings';
import { openGameOf, tableAt, type EventState } from '../state';
import { BoardFeed } from './board-feed';
import { givesWay, type Host, type Rival } from './rival';
import { REPEAT_MS, type Sender } from './sender';

/** However fast the organizer types, the tables are told no more often than this. */
const STATUS_GAP_MS = 1000;
/** Anyone with the code can make new keys, and must not fill the memory with them. */
const MOST_STRAYS = 1000;

export interface ServedEvent {
  readonly state: EventState;
  add(change: EventChange): void;
}

/** Why a claim that was not from one of this event's cards came to nothing. */
export type Stray = 'wrongCard' | 'notACard' | 'unknownCard';

interface ServerOptions extends Omit<Host, 'editedAt'> {
  tables: Sender;
  boards: Sender;
  /** What an earlier page had heard, which a sleeping phone will not repeat. */
  interim?: readonly InterimReport[];
}

/** The organizer's end: it takes in the tables' reports, and tells the tables and the boards how things stand. */
export class EventServer {
  /** It is replaced at each change, so that its identity tells whether anything did. */
  interim: readonly InterimReport[];
  /** Another page that has the event open. */
  rival: Rival | null = null;
  /** False while it leaves the speaking to its rival. */
  isSpeaking = true;
  readonly #event: ServedEvent;
  readonly #options: ServerOptions;
  readonly #feed: BoardFeed;
  /** The highest count from each phone, so that an older report is not shown after a newer one. */
  readonly #counts = new Map<string, number>();
  /** Each is news only once, though its sender may try for ever. */
  readonly #strays = new Set<string>();
  #stray: Stray | null = null;
  #takenOverAt = 0;
  #told: { at: number; editedAt: number } | null = null;
  #made: { state: EventState; interim: unknown; board: Board } | null = null;

  constructor(event: ServedEvent, options: ServerOptions) {
    this.#event = event;
    this.#options = options;
    this.#feed = new BoardFeed(options.boards, options.copy);
    this.interim = options.interim ?? [];
    this.#dropClosedGames();
  }

  /** For when a connection has just been made, before which anything may have been missed. */
  restart(): void {
    this.#told = null;
    this.#feed.restart();
  }

  /** Speaks again, as if the organizer had just worked on this copy. */
  takeOver(now: number): void {
    this.#takenOverAt = now;
    this.rival = null;
  }

  fromTable(from: Key, message: EventMessage, now: number): void {
    if (message.kind === 'status' && from === organizerOf(this.#event.state.keys).key)
      return this.#hearRival(message, now);
    if (message.kind !== 'claim') return;
    const answer = this.answer(from, message, now);
    if (answer && this.isSpeaking) this.#options.tables.send(from, answer);
  }

  fromBoard(from: Key, message: EventMessage): void {
    if (message.kind === 'claim') this.#noteStray(from, 'notACard');
    if (message.kind === 'watching') this.#feed.noteAsker(from);
  }

  /** Takes in a claim. There is no answer to a card that only a later copy of the event could judge. */
  answer(from: Key, { draw, table, report }: Claim, now: number): MessageOf<'status'> | null {
    const { refusal, change } = judgeClaim(this.#event.state, from, { draw, table, report });
    if (change) this.#event.add(change);
    if (refusal === 'wrongCard' || refusal === 'unknownCard') this.#noteStray(from, refusal);
    if (refusal === 'unknownCard') return null;
    if (report && !refusal) this.#noteProgress({ draw, table, report });
    const receipt = { phone: report?.phone ?? null, count: report?.count ?? 0, refusal };
    return { ...this.status(now), receipt };
  }

  status(now: number): MessageOf<'status'> {
    const { draw = null, endsAt = null } = openGameOf(this.#event.state) ?? {};
    return { kind: 'status', now, ...this.#host, draw, endsAt };
  }

  /** The latest since this was last called. */
  takeStray(): Stray | null {
    const stray = this.#stray;
    this.#stray = null;
    return stray;
  }

  tick(now: number): void {
    this.#dropClosedGames();
    this.isSpeaking = !this.rival || !givesWay(this.#host, this.rival, now);
    if (!this.isSpeaking) return this.restart();
    const { editedAt } = this.#event.state;
    const gap = this.#told?.editedAt === editedAt ? REPEAT_MS : STATUS_GAP_MS;
    if (!this.#told || Math.abs(now - this.#told.at) >= gap) {
      this.#told = { at: now, editedAt };
      this.#options.tables.send(null, this.status(now));
    }
    this.#feed.tick(now, () => this.#board());
  }

  get #host(): Host {
    const { copy, openedAt } = this.#options;
    const { editedAt } = this.#event.state;
    return { copy, openedAt, editedAt: Math.max(editedAt, this.#takenOverAt) };
  }

  #board(): Board {
    const { state } = this.#event;
    const { interim } = this;
    if (this.#made?.state !== state || this.#made.interim !== interim)
      this.#made = { state, interim, board: publicBoardOf(state, interim) };
    return this.#made.board;
  }

  #noteStray(from: Key, stray: Stray): void {
    if (this.#strays.has(from) || this.#strays.size >= MOST_STRAYS) return;
    this.#stray = stray;
    this.#strays.add(from);
  }

  #hearRival({ copy, openedAt, editedAt }: Host, now: number): void {
    const rival = { copy, openedAt, editedAt, heardAt: now };
    if (givesWay(this.#host, rival, now)) this.rival = rival;
    // It should give way, and the tables and boards should hear the right page last.
    else if (this.isSpeaking) this.restart();
  }

  #dropClosedGames(): void {
    const isOpen = ({ draw }: InterimReport): boolean =>
      draw === openGameOf(this.#event.state)?.draw;
    if (!this.interim.every(isOpen)) this.interim = this.interim.filter(isOpen);
  }

  #noteProgress(progress: InterimReport): void {
    const { phone, count, isOver, lines } = progress.report;
    // The table is part of the key, so that no card can speak for another's phone.
    const key = `${progress.draw} ${progress.table} ${phone}`;
    if (count <= (this.#counts.get(key) ?? -1)) return;
    this.#counts.set(key, count);
    const stored = tableAt(this.#event.state, progress)?.reports.get(phone)?.count ?? -1;
    const others = this.interim.filter(
      ({ table, report }) => table !== progress.table || report.phone !== phone,
    );
    const isInPlay = !isOver && lines.length > 0 && count >= stored;
    this.interim = isInPlay ? [...others, progress] : others;
  }
}
