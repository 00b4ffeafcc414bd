import type { Backup, Progress } from '$lib/formats/backup';
import { restoreRuleSet } from '$lib/formats/restore';
import type { RuleSet } from '$lib/formats/schema/rules-schema';
import { draftTaps, fittedDraft } from '$lib/game/draft';
import { newId } from '$lib/game/new-game';
import type { Game } from '$lib/game/record/record';
import { replay } from '$lib/game/replay/replay';
import { sameRules } from '$lib/rules/keys';
import { commonStart } from '$lib/rules/plain-data';
import { transact, type Database } from '../database/database';
import { putGame, readStored, replaceGame } from '../database/stored-games';
import { announceWrite } from '../other-tabs';
import { flush, forgetSaved } from '../play/open-games';

export type Merge = 'added' | 'extended' | 'copied' | 'restored' | 'unchanged';

export interface ImportReport {
  /** For each game, what happened and the id that it has here. */
  games: { id: string; merge: Merge }[];
  ruleSets: number;
  damaged: number;
}

/** Positive where `a` carries on from `b`, negative where `b` does, null where they part ways. */
function lead(a: readonly unknown[], b: readonly unknown[]): number | null {
  return commonStart(a, b) === Math.min(a.length, b.length) ? a.length - b.length : null;
}

function gameLead(a: Game, b: Game): number | null {
  const story = (game: Game): unknown[] => [
    game.rules,
    game.players,
    game.starter,
    ...game.entries,
  ];
  const entries = lead(story(a), story(b));
  return entries === 0 ? lead(draftTaps(a), draftTaps(b)) : entries;
}

/** Copies that parted ways are `id`, `id-2`, `id-3`, so that a second import finds them again. */
function familyOf(id: string): string {
  return id.replace(/-\d+$/, '').slice(0, 56);
}

async function mergeGame(
  db: Database,
  game: Game,
  family: string[],
): Promise<ImportReport['games'][number]> {
  const revision = { page: newId(), count: 1 };
  const ownFirst = [...family].sort((a, b) => Number(b === game.id) - Number(a === game.id));
  for (const id of ownFirst) {
    const stored = await readStored(db, id);
    if (!stored?.ok) continue;
    const { game: ours, deletedAt } = stored.value;
    const ahead = gameLead(game, ours);
    if (ahead === null) continue;
    if (ahead <= 0 && deletedAt === null) return { id, merge: 'unchanged' };
    const playedOn = game.entries.slice(ours.entries.length).some(({ kind }) => kind === 'turn');
    const draft = game.draft ?? (playedOn ? null : fittedDraft(replay(game), ours.draft));
    await replaceGame(db, ahead > 0 ? { ...game, id, draft } : ours, revision);
    return { id, merge: ahead > 0 ? 'extended' : 'restored' };
  }
  let id = game.id;
  for (let copy = 2; family.includes(id); copy++) id = `${familyOf(game.id)}-${copy}`;
  await putGame(db, { ...game, id }, 0, revision);
  family.push(id);
  return { id, merge: id === game.id ? 'added' : 'copied' };
}

async function mergeRuleSets(db: Database, incoming: RuleSet[]): Promise<number> {
  const rows = await db.ruleSets.toArray();
  const taken = new Set(rows.map(({ id }) => id));
  const known = rows.map(restoreRuleSet).flatMap((set) => (set.ok ? [set.value.rules] : []));
  const before = known.length;
  for (const { id, rules } of incoming) {
    if (known.some((each) => sameRules(each, rules))) continue;
    taken.add(await db.ruleSets.add({ id: taken.has(id) ? newId() : id, rules }));
    known.push(rules);
  }
  return known.length - before;
}

/** Merges in one transaction: all of the backup, or none of it. */
export async function importBackup(backup: Backup, progress?: Progress): Promise<ImportReport> {
  await flush();
  const report = await transact('rw', async (db) => {
    const families = new Map<string, string[]>();
    const relativesOf = (id: string): string[] => {
      const family = families.get(familyOf(id)) ?? [];
      families.set(familyOf(id), family);
      return family;
    };
    for (const id of await db.games.toCollection().primaryKeys()) relativesOf(id).push(id);
    const games: ImportReport['games'] = [];
    for (const game of backup.games) {
      games.push(await mergeGame(db, game, relativesOf(game.id)));
      progress?.(games.length / backup.games.length);
    }
    return {
      games,
      ruleSets: await mergeRuleSets(db, backup.ruleSets),
      damaged: backup.damaged.length,
    };
  });
  forgetSaved();
  announceWrite();
  return report;
}
