import { backupFiles, gameLines, type Progress } from '$lib/formats/backup';
import { query } from '../database/database';
import { withReadTimeout } from '../database/read-timeout';
import { assemble, entriesOf, type Damage } from '../database/stored-games';
import { health } from '../health.svelte';
import { unsavedGames } from '../play/open-games';
import { allFacts, unsavedFacts } from './event-facts';
import { flushOrFail } from './flush-or-fail';
import { register } from './people.svelte';
import { savedRuleSets } from './rule-sets';

export interface Exported {
  files: Blob[];
  games: number;
  events: number;
  damaged: number;
  /** How many games were left out because they are deleted. */
  deleted: number;
  /** False where the database did not answer, so that only games in memory are in it. */
  whole: boolean;
}

/** Few enough that a page holds them easily, and that as lines they stay under a file's limit. */
const BATCH_GAMES = 50;

interface StoredLines {
  lines: Blob[];
  games: number;
  deleted: number;
  damaged: Damage[];
}

/** `ids` are in the database's order, so that one range has all their entries. */
async function readBatch(
  ids: string[],
): Promise<{ stored: ReturnType<typeof assemble>[]; deleted: number }> {
  const [rows, chunks] = await query((db) =>
    Promise.all([db.games.bulkGet(ids), entriesOf(db, ids[0], ids.at(-1)).toArray()]),
  );
  const kept = rows
    .filter((row) => row !== undefined)
    .filter(({ deletedAt }) => typeof deletedAt !== 'number');
  return {
    stored: kept.map((row) =>
      assemble(
        row,
        chunks.filter(({ gameId }) => gameId === row.id),
      ),
    ),
    deleted: rows.length - kept.length,
  };
}

/** The stored games but for those with these ids, a few at a time. */
async function storedLines(butFor: string[], progress?: Progress): Promise<StoredLines> {
  const all = await query((db) => db.games.toCollection().primaryKeys());
  const ids = all.filter((id) => !butFor.includes(id));
  const found: StoredLines = { lines: [], games: 0, deleted: 0, damaged: [] };
  for (let start = 0; start < ids.length; start += BATCH_GAMES) {
    const batch = await readBatch(ids.slice(start, start + BATCH_GAMES));
    const games = batch.stored.flatMap((each) => (each.ok ? [each.value.game] : []));
    found.lines.push(gameLines(games));
    found.games += games.length;
    found.deleted += batch.deleted;
    found.damaged.push(...batch.stored.flatMap((each) => (each.ok ? [] : [each.refusal])));
    progress?.(Math.min(1, (start + BATCH_GAMES) / ids.length));
  }
  return found;
}

/** A backup of every game that is not deleted, those that are only in memory included. */
export async function exportEverything(progress?: Progress): Promise<Exported> {
  const isFlushed = await flushOrFail().then(
    () => true,
    () => false,
  );
  const unsaved = unsavedGames();
  const stored = isFlushed
    ? await storedLines(
        unsaved.map(({ id }) => id),
        progress,
      ).catch(() => null)
    : null;
  const { lines = [], games = 0, deleted = 0, damaged = [] } = stored ?? {};
  const ruleSets = stored ? await savedRuleSets() : [];
  const people = stored ? [...(await register.load()).values()] : [];
  const unreadable = health.unreadable.map(({ found }) => found);
  const facts = stored && (await withReadTimeout(allFacts()).catch(() => null));
  const eventFacts = facts ?? unsavedFacts();
  const events = new Set(eventFacts.map(({ event }) => event)).size;
  const files = backupFiles([gameLines(unsaved), ...lines], {
    ruleSets,
    people,
    eventFacts,
    damaged: [...damaged, ...unreadable],
  });
  return {
    files,
    games: unsaved.length + games,
    events,
    damaged: damaged.length,
    deleted,
    whole: facts !== null,
  };
}
