import { backupFiles } from '$lib/formats/backup';
import { query, type EntriesRow } from '../database/database';
import { withReadTimeout } from '../database/read-timeout';
import { assemble } from '../database/stored-games';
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

/** A backup of every game that is not deleted, those that are only in memory included. */
export async function exportEverything(): Promise<Exported> {
  const tables = await flushOrFail()
    .then(() => query((db) => Promise.all([db.games.toArray(), db.entries.toArray()])))
    .catch(() => null);
  const [rows, chunks] = tables ?? [[], []];
  const chunksOf = new Map<string, EntriesRow[]>(rows.map(({ id }) => [id, []]));
  for (const chunk of chunks) chunksOf.get(chunk.gameId)?.push(chunk);
  const unsaved = unsavedGames();
  const saved = rows.filter((row) => !unsaved.some(({ id }) => id === row.id));
  const stored = saved
    .filter((row) => typeof row.deletedAt !== 'number')
    .map((row) => assemble(row, chunksOf.get(row.id) ?? []));
  const games = [...unsaved, ...stored.flatMap((each) => (each.ok ? [each.value.game] : []))];
  const damaged = stored.flatMap((each) => (each.ok ? [] : [each.refusal]));
  const ruleSets = tables ? await savedRuleSets() : [];
  const people = tables ? [...(await register.load()).values()] : [];
  const unreadable = health.unreadable.map(({ found }) => found);
  const facts = tables && (await withReadTimeout(allFacts()).catch(() => null));
  const eventFacts = facts ?? unsavedFacts();
  const events = new Set(eventFacts.map(({ event }) => event)).size;
  const files = backupFiles({
    games,
    ruleSets,
    people,
    eventFacts,
    damaged: [...damaged, ...unreadable],
  });
  return {
    files,
    games: games.length,
    events,
    damaged: damaged.length,
    deleted: saved.length - stored.length,
    whole: facts !== null,
  };
}
