import type { Flaw } from '$lib/formats/flaw';
import { FORMAT_VERSION, restoreRow, type StoredGame } from '$lib/formats/restore';
import type { Revision } from '$lib/formats/schema/fields';
import type { Listing } from '$lib/formats/schema/stored-schema';
import type { Game } from '$lib/game/record/record';
import { replay } from '$lib/game/replay/replay';
import { summaryOf } from '$lib/reports/summary';
import { refuse, type Result } from '$lib/util/result';
import type { Database, EntriesRow, GameRow } from './database';

/** A game that cannot be read, with all that is stored of it. */
export interface Damage {
  id: string;
  flaw: Flaw;
  rows: unknown;
}

export function entriesOf(
  db: Database,
  id: string,
): ReturnType<Database['entries']['toCollection']> {
  return db.entries.where('[gameId+seq]').between([id, -Infinity], [id, Infinity], true, true);
}

export function assemble(row: GameRow, runs: EntriesRow[]): Result<StoredGame, Damage> {
  const stored = restoreRow(
    row,
    runs.flatMap((run) => run.entries),
  );
  return stored.ok
    ? stored
    : refuse({ id: row.id, flaw: stored.refusal, rows: { game: row, entries: runs } });
}

export async function readStored(
  db: Database,
  id: string,
): Promise<Result<StoredGame, Damage> | null> {
  const [row, runs] = await Promise.all([db.games.get(id), entriesOf(db, id).toArray()]);
  return row ? assemble(row, runs) : null;
}

/** Unless it is given, a game's order is its date, which a wrong clock cannot put in the future. */
export function listingOf(game: Game, order?: number): Listing {
  const summary = summaryOf(game);
  return {
    ...summary,
    order: order ?? Math.min(summary.playedAt, Date.now()),
    deletedAt: null,
    damaged: false,
  };
}

/** An order that comes before the first so far, even where a clock has gone back. */
export function orderAbove(first = 0): number {
  return Math.max(Date.now(), first + 1);
}

/** The order of a game that has just changed here: the first, unless it was over and still is. */
export async function orderAfterPlay(db: Database, game: Game): Promise<number> {
  const [own, first] = await Promise.all([
    db.listings.get(game.id),
    db.listings.orderBy('order').last(),
  ]);
  const staysOver = own?.stage === 'over' && !replay(game).up;
  if (staysOver && Number.isFinite(own.order)) return own.order;
  return orderAbove(first?.order);
}

/** Who wrote a game, and where it goes in lists. */
export interface Writing {
  revision: Revision;
  order?: number;
}

export function rowOf({ entries, ...head }: Game, revision: Revision): GameRow {
  return { ...head, format: FORMAT_VERSION, entryCount: entries.length, revision, deletedAt: null };
}

/** Stores a game whose first `stored` entries are there already. */
export async function putGame(
  db: Database,
  game: Game,
  stored: number,
  { revision, order }: Writing,
): Promise<void> {
  const added = game.entries.slice(stored);
  await Promise.all([
    // `add` fails rather than overwrite what another tab wrote.
    added.length > 0 && db.entries.add({ gameId: game.id, seq: stored, entries: added }),
    db.games.put(rowOf(game, revision)),
    db.listings.put(listingOf(game, order)),
  ]);
}

/** Stores a game in place of all that is there under its id. */
export async function replaceGame(db: Database, game: Game, writing: Writing): Promise<void> {
  await entriesOf(db, game.id).delete();
  await putGame(db, game, 0, writing);
}
