import type { Key } from '$lib/relay/keys';
import { isSameData } from '$lib/util/plain-data';
import type { Board } from '../board';
import { packRow, type SentRow } from '../formats/messages';
import { REPEAT_MS, type Sender } from './sender';

/** However busy the evening, the boards are told no more often than this. */
const GAP_MS = 350;
/** More screens than this that ask at once are answered together, to stay within a relay's rate. */
const MOST_ANSWERED_ALONE = 2;

/** The rows that have changed, or null if more than rows has. */
function changedRows(
  { rows: old, ...heading }: Board,
  { rows, ...newHeading }: Board,
): SentRow[] | null {
  const before = new Map(old.map((row) => [row.id, packRow(row)]));
  const isSamePeople = rows.length === old.length && rows.every(({ id }) => before.has(id));
  if (!isSamePeople || !isSameData(heading, newHeading)) return null;
  return rows.filter((row) => !isSameData(packRow(row), before.get(row.id)));
}

/** Sends each screen the whole board once, and after that only what changes. */
export class BoardFeed {
  readonly #sender: Sender;
  readonly #copy: string;
  readonly #askers = new Set<Key>();
  /** What the screens have. Null until one asks, so that no board is made for nobody. */
  #board: Board | null = null;
  /** The time at which `board` last changed. */
  #version = 0;
  #checkedAt = -Infinity;
  #toldAt = -Infinity;

  constructor(sender: Sender, copy: string) {
    this.#sender = sender;
    this.#copy = copy;
  }

  noteAsker(key: Key): void {
    this.#askers.add(key);
  }

  /** Forgets what was sent, for when the screens may have been told something else since. */
  restart(): void {
    this.#askers.clear();
    this.#board = null;
    this.#version = 0;
    this.#toldAt = -Infinity;
  }

  tick(now: number, currentBoard: () => Board): void {
    if (Math.abs(now - this.#checkedAt) < GAP_MS) return;
    this.#checkedAt = now;
    if (this.#board || this.#askers.size > 0) this.#publish(currentBoard(), now);
    if (Math.abs(now - this.#toldAt) >= REPEAT_MS) this.#sendChanges([], this.#version, now);
  }

  #publish(board: Board, now: number): void {
    const base = this.#version;
    const rows = board === this.#board ? [] : this.#board && changedRows(this.#board, board);
    this.#board = board;
    if (rows?.length !== 0) this.#version = now;
    if (!rows || this.#askers.size > MOST_ANSWERED_ALONE) {
      this.#sendWhole(null, board, now);
      this.#toldAt = now;
    } else {
      for (const key of this.#askers) this.#sendWhole(key, board, now);
      if (rows.length > 0) this.#sendChanges(rows, base, now);
    }
    this.#askers.clear();
  }

  #sendWhole(to: Key | null, { rows, ...heading }: Board, now: number): void {
    this.#sender.send(to, {
      kind: 'board',
      now,
      copy: this.#copy,
      version: this.#version,
      heading,
      rows,
    });
  }

  #sendChanges(rows: SentRow[], base: number, now: number): void {
    this.#toldAt = now;
    this.#sender.send(null, {
      kind: 'changes',
      now,
      copy: this.#copy,
      version: this.#version,
      base,
      rows,
    });
  }
}
