import type { Backup, Progress } from '$lib/formats/backup';
import { RuleSetSchema, read, type RuleSet } from '$lib/formats/schema';
import { newId } from '$lib/game/new-game';
import type { Game } from '$lib/game/record/record';
import { sameRules } from '$lib/rules/presets';
import { counted } from '$lib/rules/text';
import { commonStart } from '../common-start';
import { transact, type Database } from '../database/database';
import { announceWrite, putGame, readStored } from '../database/stored-games';
import { flush, forgetSaved } from '../play/open-games';

type Merge = 'added' | 'extended' | 'copied' | 'restored' | 'unchanged';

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
  return entries === 0 ? lead(a.draft?.taps ?? [], b.draft?.taps ?? []) : entries;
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
    const draft = game.draft ?? (playedOn ? null : ours.draft);
    await putGame(db, ahead > 0 ? { ...game, id, draft } : ours, ours.entries.length, revision);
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
  const known = rows.filter((row) => read(RuleSetSchema, row).ok).map(({ rules }) => rules);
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

const MERGE_TEXT: Record<Merge, string> = {
  added: 'added',
  extended: 'extended with later play',
  copied: 'kept beside a copy that went another way',
  restored: 'restored from the deleted games',
  unchanged: 'already here',
};

export function reportText({ games, ruleSets, damaged }: ImportReport): string {
  const parts = Object.entries(MERGE_TEXT).flatMap(([merge, text]) => {
    const count = games.filter((game) => game.merge === merge).length;
    return count > 0 ? [`${counted(count, 'game')} ${text}`] : [];
  });
  if (ruleSets > 0) parts.push(`${counted(ruleSets, 'rule set')} added`);
  if (damaged > 0) parts.push(`${counted(damaged, 'damaged game')} left out`);
  return parts.length > 0 ? `Imported: ${parts.join(', ')}.` : 'The backup holds nothing new.';
}
