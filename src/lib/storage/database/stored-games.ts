import * as v from 'valibot';
import { CountSchema, GameSchema, IdSchema, TimeSchema, read } from '$lib/formats/schema';
import type { Game } from '$lib/game/record/record';
import { summaryOf } from '$lib/reports/summary';
import { refuse, type Result } from '$lib/rules/result';
import type { Database, EntriesRow, GameRow, Listing, Revision } from './database';

export const RevisionSchema = v.object({ page: IdSchema, count: CountSchema });
const RowSchema = v.object({
  entryCount: CountSchema,
  revision: RevisionSchema,
  deletedAt: v.nullable(TimeSchema),
});

export interface StoredGame {
  game: Game;
  revision: Revision;
  deletedAt: number | null;
}

/** A game that cannot be read, with all that is stored of it. */
export interface Damage {
  id: string;
  cause: string;
  rows: unknown;
}

export function entriesOf(
  db: Database,
  id: string,
): ReturnType<Database['entries']['toCollection']> {
  return db.entries.where('[gameId+seq]').between([id, -Infinity], [id, Infinity], true, true);
}

export function assemble(row: GameRow, runs: EntriesRow[]): Result<StoredGame, Damage> {
  const damage = (cause: string): Result<never, Damage> =>
    refuse({ id: row.id, cause, rows: { game: row, entries: runs } });
  const entries = runs.flatMap((run) => run.entries);
  const [stored, game] = [read(RowSchema, row), read(GameSchema, { ...row, entries })];
  if (!stored.ok) return damage(stored.refusal);
  if (!game.ok) return damage(game.refusal);
  const { entryCount, revision, deletedAt } = stored.value;
  if (entryCount !== entries.length)
    return damage(`${entries.length} of its ${entryCount} entries are there`);
  return { ok: true, value: { game: game.value, revision, deletedAt } };
}

export async function readStored(
  db: Database,
  id: string,
): Promise<Result<StoredGame, Damage> | null> {
  const [row, runs] = await Promise.all([db.games.get(id), entriesOf(db, id).toArray()]);
  return row ? assemble(row, runs) : null;
}

export function listingOf(game: Game, deletedAt: number | null = null): Listing {
  return { ...summaryOf(game), deletedAt, damaged: false };
}

/** Stores a game whose first `stored` entries are there already. */
export async function putGame(
  db: Database,
  game: Game,
  stored: number,
  revision: Revision,
): Promise<void> {
  const { entries, ...head } = game;
  const added = entries.slice(stored);
  await Promise.all([
    // `add` fails rather than overwrite what another tab wrote.
    added.length > 0 && db.entries.add({ gameId: game.id, seq: stored, entries: added }),
    db.games.put({ ...head, entryCount: entries.length, revision, deletedAt: null }),
    db.listings.put(listingOf(game)),
  ]);
}

const channel = new BroadcastChannel('farkle-scorekeeper');

/** Tells other tabs that stored games have changed. */
export function announceWrite(): void {
  channel.postMessage(null);
}

/** Calls back when another tab has written, and on coming back into view. Returns how to stop. */
export function watchWrites(callback: () => void): () => void {
  const watching = new AbortController();
  channel.addEventListener('message', callback, watching);
  document.addEventListener('visibilitychange', callback, watching);
  return () => watching.abort();
}
