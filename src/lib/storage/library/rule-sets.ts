import { restoreRuleSet } from '$lib/formats/restore';
import type { RuleSet } from '$lib/formats/schema/rules-schema';
import { PRESETS, PRESET_IDS } from '$lib/rules/presets';
import { query, transact } from '../database/database';
import { health } from '../health.svelte';

export const PRESET_SETS: RuleSet[] = PRESET_IDS.map((id) => ({ id, rules: PRESETS[id] }));

export async function savedRuleSets(): Promise<RuleSet[]> {
  const rows = await query((db) => db.ruleSets.toArray());
  const sets: RuleSet[] = [];
  for (const found of rows) {
    const set = restoreRuleSet(found);
    if (set.ok) sets.push(set.value);
    else
      health.reportUnreadable({
        kind: 'ruleSet',
        key: found.id,
        found,
        discard: () => deleteRuleSet(found.id),
      });
  }
  return sets.sort((a, b) => (a.rules.name ?? '').localeCompare(b.rules.name ?? ''));
}

export function deleteRuleSet(id: string): Promise<void> {
  return transact('rw', (db) => db.ruleSets.delete(id));
}
