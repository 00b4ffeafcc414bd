import Dexie from 'dexie';
import type { Backup, Progress } from '$lib/formats/backup';
import type { BackupRefusal, GameBatch, OpenedBackup } from '$lib/formats/read-backup';
import { isListing } from '$lib/formats/restore';
import { familyOf } from '$lib/game/record/family';
import type { Game } from '$lib/game/record/record';
import { mergeCopies } from '$lib/reports/merge-copies';
import { peopleChanges, type PersonChange } from '$lib/reports/people/changes';
import { renamesIn } from '$lib/reports/people/game-renames';
import { mergePeople } from '$lib/reports/people/merge';
import { newId } from '$lib/util/id';
import { accept } from '$lib/util/result';
import { transact, type Database } from '../database/database';
import { putGame, readStored, replaceGame } from '../database/stored-games';
import { forgetSaved } from '../play/open-games';
import { writeNotes } from './event-facts';
import { flushOrFail } from './flush-or-fail';
import { importRuleSets, type RuleSetCounts } from './import-rule-sets';
import { changedRecords, readPeople } from './people.svelte';

type Merge = 'added' | 'extended' | 'copied' | 'restored' | 'repaired' | 'unchanged';

export type EventMerge = 'added' | 'extended' | 'copied' | 'unchanged' | 'unreadable' | 'tooLarge';

export type MergeEvents = (db: Database, facts: unknown[]) => Promise<EventMerge[]>;

interface ImportOptions {
  progress?: Progress;
  /** Only the events' own code can read their facts. Without it they are left out. */
  mergeEvents?: MergeEvents;
}

export interface ImportReport extends RuleSetCounts {
  /** For each game, what happened and the id that it has here. */
  games: { id: string; merge: Merge }[];
  people: PersonChange[];
  events: EventMerge[];
  damaged: number;
}

/** Thrown to give up an import's transaction, when a game part-way through the file cannot be read. */
export class RefusedBackup extends Error {
  readonly refusal: BackupRefusal;

  constructor(refusal: BackupRefusal) {
    super(refusal.code);
    this.refusal = refusal;
  }
}

/** `family` has the ids of this game's copies here, and gains the id of any that is added. */
async function mergeGame(
  db: Database,
  game: Game,
  family: string[],
): Promise<ImportReport['games'][number]> {
  const revision = { page: newId(), count: 1 };
  const ownFirst = family.toSorted((a, b) => Number(b === game.id) - Number(a === game.id));
  for (const id of ownFirst) {
    const stored = await readStored(db, id);
    if (stored && !stored.ok && id === game.id) {
      await replaceGame(db, game, { revision });
      return { id, merge: 'repaired' };
    }
    if (!stored?.ok) continue;
    const { game: ours, deletedAt } = stored.value;
    const merged = mergeCopies(ours, game);
    if (!merged) continue;
    if (merged === ours && deletedAt === null) return { id, merge: 'unchanged' };
    await replaceGame(db, merged, { revision });
    return { id, merge: merged === ours ? 'restored' : 'extended' };
  }
  let id = game.id;
  for (let copy = 2; family.includes(id); copy++) id = `${familyOf(game.id)}-${copy}`;
  family.push(id);
  await putGame(db, { ...game, id }, 0, { revision });
  return { id, merge: id === game.id ? 'added' : 'copied' };
}

/** Also gives the games in which someone was renamed, which is all that the people's merge needs of them. */
async function mergeGames(
  db: Database,
  batches: GameBatch[],
  progress?: Progress,
): Promise<{ merged: ImportReport['games']; withRenames: Game[] }> {
  const families = new Map<string, string[]>();
  const relativesOf = (id: string): string[] => {
    const family = families.get(familyOf(id)) ?? [];
    families.set(familyOf(id), family);
    return family;
  };
  for (const id of await db.games.toCollection().primaryKeys()) relativesOf(id).push(id);
  const merged: ImportReport['games'] = [];
  const withRenames: Game[] = [];
  for (const [index, batch] of batches.entries()) {
    // A transaction would otherwise commit while it waits for the file.
    const games = await Dexie.waitFor(batch());
    if (!games.ok) throw new RefusedBackup(games.refusal);
    const merge = (game: Game): ReturnType<typeof mergeGame> =>
      mergeGame(db, game, relativesOf(game.id));
    // Copies of one game must each see what the one before wrote. Others can be written together.
    const areUnrelated =
      new Set(games.value.map(({ id }) => familyOf(id))).size === games.value.length;
    if (areUnrelated) merged.push(...(await Promise.all(games.value.map(merge))));
    else for (const game of games.value) merged.push(await merge(game));
    withRenames.push(...games.value.filter((game) => renamesIn(game).length > 0));
    progress?.((index + 1) / batches.length);
  }
  return { merged, withRenames };
}

async function importPeople(
  db: Database,
  imported: Pick<Backup, 'people' | 'games'>,
): Promise<PersonChange[]> {
  const listings = await db.listings.orderBy('order').reverse().toArray();
  const before = await readPeople(db);
  const after = mergePeople(before, imported, listings.filter(isListing));
  await db.people.bulkPut(changedRecords(before, after));
  return peopleChanges(before, after);
}

/** Merges in one transaction: all of the backup, or none of it. */
export async function importBackup(
  {
    batches = [],
    ruleSets = [],
    people = [],
    eventFacts = [],
    damaged = [],
  }: Partial<OpenedBackup>,
  { progress, mergeEvents }: ImportOptions = {},
): Promise<ImportReport> {
  await flushOrFail();
  if (eventFacts.length > 0) await writeNotes();
  const report = await transact(async (db) => {
    const { merged, withRenames } = await mergeGames(db, batches, progress);
    return {
      games: merged,
      people: await importPeople(db, { people, games: withRenames }),
      ...(await importRuleSets(db, ruleSets)),
      events: (await mergeEvents?.(db, eventFacts)) ?? [],
      damaged: damaged.length,
    };
  });
  forgetSaved();
  return report;
}

export function importGame(game: Game): Promise<ImportReport> {
  return importBackup({ batches: [async () => accept([game])] });
}
