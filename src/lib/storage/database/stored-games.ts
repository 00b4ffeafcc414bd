import type { Flaw } from '$lib/formats/flaw';
import { FORMAT_VERSION, restoreRow, type StoredGame } from '$lib/formats/restore';
import type { Revision } from '$lib/formats/schema/fields';
import type { Listing } from '$lib/formats/schema/stored-schema';
import type { Game } from '$lib/game/record/record';
import { replay } from '$lib/game/replay/replay';
import { summaryOf } from '$lib/reports/summary';
import { refuse, type Result } from '$lib/util/result';
import { query, type Database, type EntriesRow, type GameRow } from './database';

/** A game that cannot be read, with all that is stored of it. */
export interface Damage {
  id: string;
  flaw: Flaw;
  rows: unknown;
}

/** Those of one game, or of all from `id` to `lastId`. */
export function entriesOf(
  db: Database,
  id: string,
  lastId = id,
): ReturnType<Database['entries']['toCollection']> {
  return db.entries.where('[gameId+seq]').between([id, -Infinity], [lastId, Infinity], true, true);
}

export function assemble(row: GameRow, chunks: EntriesRow[]): Result<StoredGame, Damage> {
  const stored = restoreRow(
    row,
    chunks.flatMap((chunk) => chunk.entries),
  );
  return stored.ok
    ? stored
    : refuse({ id: row.id, flaw: stored.refusal, rows: { game: row, entries: chunks } });
}

export async function readStored(
  db: Database,
  id: string,
): Promise<Result<StoredGame, Damage> | null> {
  const [row, chunks] = await Promise.all([db.games.get(id), entriesOf(db, id).toArray()]);
  return row ? assemble(row, chunks) : null;
}

/** A game's line in lists. Without an `order` it is sorted by its date, though never as if in the future. */
export function listingOf(game: Game, order?: number): Listing {
  const summary = summaryOf(game);
  return {
    ...summary,
    order: order ?? Math.min(summary.playedAt, Date.now()),
    deletedAt: null,
    damaged: false,
  };
}

/**
 * The `order` of a game that has just changed here. It goes to the top of the lists, even if the
 * clock has gone back, but a change to a finished game leaves that game where it was.
 */
export async function orderAfterPlay(db: Database, game: Game): Promise<number> {
  const own = replay(game).up ? undefined : await db.listings.get(game.id);
  if (own?.stage === 'over' && Number.isFinite(own.order)) return own.order;
  const highest = Number(await db.listings.orderBy('order').lastKey()) || 0;
  return Math.max(Date.now(), highest + 1);
}

/** Who wrote a game, and where it goes in lists. */
interface WriteOptions {
  revision: Revision;
  order?: number;
}

function rowOf({ entries, ...head }: Game, revision: Revision): GameRow {
  return { ...head, format: FORMAT_VERSION, entryCount: entries.length, revision, deletedAt: null };
}

/** Stores a game whose first `stored` entries are there already. */
export async function putGame(
  db: Database,
  game: Game,
  stored: number,
  { revision, order }: WriteOptions,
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
export async function replaceGame(db: Database, game: Game, options: WriteOptions): Promise<void> {
  await entriesOf(db, game.id).delete();
  await putGame(db, game, 0, options);
}

/** The whole records of these games, in the same order. Any that cannot be read are left out. */
export async function readGames(ids: readonly string[]): Promise<Game[]> {
  const stored = await query((db) => Promise.all(ids.map((id) => readStored(db, id))));
  return stored.flatMap((each) => (each?.ok ? [each.value.game] : []));
}
