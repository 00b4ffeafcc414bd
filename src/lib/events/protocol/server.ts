import type { Key } from '$lib/relay/keys';
import { boardOf } from '../board';
import type { EventMessage } from '../formats/messages';
import type { EventChange } from '../record';
import { judgeClaim, type Claim, type ReportRefusal } from '../reports';
import type { InterimReport } from '../standings';
import { openGameOf, tableAt, type EventState } from '../state';
import { REPEAT_MS, SILENCE_MS, senderOf, type Sender } from './sender';

/** However busy the evening, the tables and the boards are told no more often than this. */
const STATUS_GAP_MS = 1000;
const BOARD_GAP_MS = 350;

export interface ServedEvent {
  readonly state: EventState;
  add(change: EventChange): void;
}

/** When something was last sent, and what it was made from. */
interface Sent {
  at: number;
  from: unknown[];
}

const NEVER: Sent = { at: -Infinity, from: [] };

function isDue({ at, from }: Sent, sources: unknown[], gap: number, now: number): boolean {
  const hasChanged = sources.some((source, index) => source !== from[index]);
  return Math.abs(now - at) >= (hasChanged ? gap : REPEAT_MS);
}

/** The organizer's end: it takes in the tables' reports, and tells the tables and the boards how things stand. */
export class EventServer {
  /** It is replaced at each change, so that its identity tells whether anything did. */
  interim: readonly InterimReport[];
  /** Why the latest claim that was not a card's own was refused. */
  intruder: { reason: ReportRefusal } | null = null;
  readonly #event: ServedEvent;
  readonly #tables: Sender;
  readonly #boards: Sender;
  #heard: Readonly<Record<string, number>>;
  /** The game that `interim` and `heard` are for. */
  #draw: string | undefined;
  #claims = 0;
  #watchedAt = -Infinity;
  #status = NEVER;
  #board = NEVER;

  /** `interim` is what an earlier page had heard, which a sleeping phone will not repeat. */
  constructor(
    event: ServedEvent,
    tables: Sender,
    boards: Sender,
    interim: readonly InterimReport[] = [],
  ) {
    this.#event = event;
    this.#tables = tables;
    this.#boards = boards;
    this.#draw = openGameOf(event.state)?.draw;
    this.interim = interim.filter(({ draw }) => draw === this.#draw);
    this.#heard = Object.fromEntries(
      this.interim.map(({ table, report }) => [senderOf(table, report), report.count]),
    );
  }

  fromTable(from: Key, message: EventMessage): void {
    if (message.kind !== 'claim') return;
    const { draw, table, report } = message;
    const reason = this.#take(from, { draw, table, report });
    if (reason) this.#tables.send(from, { kind: 'refusal', reason, phone: report?.phone ?? null });
    if (reason === 'wrongCard') this.intruder = { reason };
    this.#claims += 1;
  }

  fromBoard(from: Key, message: EventMessage, now: number): void {
    if (message.kind === 'claim') {
      this.intruder = { reason: 'notACard' };
      this.#boards.send(from, { kind: 'refusal', reason: 'notACard', phone: null });
    }
    if (message.kind !== 'watching') return;
    this.#watchedAt = now;
    // A screen that has only just come must not wait for the next repeat.
    if (message.isNew) this.#board = { ...this.#board, from: [] };
  }

  tick(now: number): void {
    const { state } = this.#event;
    const open = openGameOf(state);
    if (open?.draw !== this.#draw) {
      this.#draw = open?.draw;
      this.#heard = {};
      this.interim = this.interim.filter(({ draw }) => draw === open?.draw);
    }
    const forTables = [open?.draw, open?.endsAt, this.#claims];
    if (isDue(this.#status, forTables, STATUS_GAP_MS, now)) {
      this.#status = { at: now, from: forTables };
      const { draw = null, endsAt = null } = open ?? {};
      this.#tables.send(null, { kind: 'status', now, draw, endsAt, heard: this.#heard });
    }
    const forBoards = [state, this.interim];
    if (
      now - this.#watchedAt < 4 * SILENCE_MS &&
      isDue(this.#board, forBoards, BOARD_GAP_MS, now)
    ) {
      this.#board = { at: now, from: forBoards };
      this.#boards.send(null, { kind: 'board', now, board: boardOf(state, this.interim) });
    }
  }

  #take(from: Key, claim: Claim): ReportRefusal | null {
    const { refusal, change } = judgeClaim(this.#event.state, from, claim);
    if (change) this.#event.add(change);
    const { draw, table, report } = claim;
    if (refusal || !report) return refusal;

    const { state } = this.#event;
    const { phone, count } = report;
    const stored = tableAt(state, claim)?.reports.get(phone)?.count ?? -1;
    const sender = senderOf(table, report);
    if (count <= (this.#heard[sender] ?? -1)) return null;
    this.#heard = { ...this.#heard, [sender]: count };
    const others = this.interim.filter((each) => senderOf(each.table, each.report) !== sender);
    const isAbandoned = report.lines.length === 0;
    const isInPlay = !report.isOver && !isAbandoned && count >= stored;
    this.interim = isInPlay ? [...others, { draw, table, report }] : others;
    return null;
  }
}
