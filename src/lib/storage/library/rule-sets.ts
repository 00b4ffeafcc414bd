import { RuleSetSchema, read, type RuleSet } from '$lib/formats/schema';
import { PRESETS, PRESET_IDS } from '$lib/rules/presets';
import { query, transact } from '../database/database';

export const PRESET_SETS: RuleSet[] = PRESET_IDS.map((id) => ({ id, rules: PRESETS[id] }));

export async function savedRuleSets(): Promise<RuleSet[]> {
  const rows = await query((db) => db.ruleSets.toArray()).catch(() => []);
  const sets = rows
    .map((row) => read(RuleSetSchema, row))
    .flatMap((set) => (set.ok ? [set.value] : []));
  return sets.sort((a, b) => a.rules.name.localeCompare(b.rules.name));
}

export async function saveRuleSet(set: RuleSet): Promise<void> {
  await transact('rw', (db) => db.ruleSets.put(set));
}

export function deleteRuleSet(id: string): Promise<void> {
  return transact('rw', (db) => db.ruleSets.delete(id));
}
