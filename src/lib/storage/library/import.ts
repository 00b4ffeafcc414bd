import type { Backup, Progress } from '$lib/formats/backup';
import { isListing } from '$lib/formats/restore';
import type { RuleSet } from '$lib/formats/schema/rules-schema';
import { familyOf } from '$lib/game/record/family';
import type { Game } from '$lib/game/record/record';
import { unite } from '$lib/reports/kinship';
import { enrol } from '$lib/reports/people/enrolment';
import type { Person } from '$lib/reports/people/people';
import { rulesKey } from '$lib/rules/keys';
import { newId } from '$lib/util/id';
import { rulesName } from '$lib/words/rules';
import { transact, type Database } from '../database/database';
import { putGame, readStored, replaceGame } from '../database/stored-games';
import { announceWrite } from '../other-tabs';
import { forgetSaved } from '../play/open-games';
import { flushOrFail } from './flush-or-fail';
import { isPlayable } from './listings';
import { readPeople } from './people.svelte';
import { nameStem, storedRules, withFreeName } from './save-rule-set';

export type Merge = 'added' | 'extended' | 'copied' | 'restored' | 'repaired' | 'unchanged';

export interface ImportReport {
  /** For each game, what happened and the id that it has here. */
  games: { id: string; merge: Merge }[];
  /** How many rule sets were added, and how many of them under a new name. */
  ruleSets: number;
  renamedRuleSets: number;
  damaged: number;
}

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
    const united = unite(ours, game);
    if (!united) continue;
    if (united === ours && deletedAt === null) return { id, merge: 'unchanged' };
    await replaceGame(db, united, { revision });
    return { id, merge: united === ours ? 'restored' : 'extended' };
  }
  let id = game.id;
  for (let copy = 2; family.includes(id); copy++) id = `${familyOf(game.id)}-${copy}`;
  await putGame(db, { ...game, id }, 0, { revision });
  family.push(id);
  return { id, merge: id === game.id ? 'added' : 'copied' };
}

async function mergeGames(
  db: Database,
  games: Game[],
  progress?: Progress,
): Promise<ImportReport['games']> {
  const families = new Map<string, string[]>();
  const relativesOf = (id: string): string[] => {
    const family = families.get(familyOf(id)) ?? [];
    families.set(familyOf(id), family);
    return family;
  };
  for (const id of await db.games.toCollection().primaryKeys()) relativesOf(id).push(id);
  const merged: ImportReport['games'] = [];
  for (const game of games) {
    merged.push(await mergeGame(db, game, relativesOf(game.id)));
    progress?.(merged.length / games.length);
  }
  return merged;
}

async function mergeRuleSets(
  db: Database,
  incoming: RuleSet[],
): Promise<Pick<ImportReport, 'ruleSets' | 'renamedRuleSets'>> {
  const ids = new Set(await db.ruleSets.toCollection().primaryKeys());
  const known = (await storedRules(db)).map(({ rules }) => rules);
  const counts = { ruleSets: 0, renamedRuleSets: 0 };
  for (const { id, rules } of incoming) {
    // An earlier import may have had to number it.
    const isHere = known.some(
      (each) => rulesKey(each) === rulesKey(rules) && rulesName(each).startsWith(nameStem(rules)),
    );
    if (isHere) continue;
    const named = withFreeName(rules, known);
    ids.add(await db.ruleSets.add({ id: ids.has(id) ? newId() : id, rules: named }));
    known.push(named);
    counts.ruleSets += 1;
    if (named.name !== rules.name) counts.renamedRuleSets += 1;
  }
  return counts;
}

async function mergePeople(db: Database, brought: Person[]): Promise<void> {
  const listings = await db.listings.orderBy('order').reverse().toArray();
  await db.people.bulkPut(
    enrol(await readPeople(db), listings.filter(isListing).filter(isPlayable), brought),
  );
}

/** Merges in one transaction: all of the backup, or none of it. */
export async function importBackup(
  backup: Partial<Backup>,
  progress?: Progress,
): Promise<ImportReport> {
  const { games = [], ruleSets = [], people = [], damaged = [] } = backup;
  await flushOrFail();
  const report = await transact('rw', async (db) => {
    const merged = await mergeGames(db, games, progress);
    await mergePeople(db, people);
    return { games: merged, ...(await mergeRuleSets(db, ruleSets)), damaged: damaged.length };
  });
  forgetSaved();
  announceWrite();
  return report;
}
