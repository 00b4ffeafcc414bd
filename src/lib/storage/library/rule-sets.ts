import { restoreRuleSet } from '$lib/formats/restore';
import type { RuleSet } from '$lib/formats/schema/rules-schema';
import { rulesKey, sameRules } from '$lib/rules/keys';
import { PRESETS, PRESET_IDS } from '$lib/rules/presets';
import type { Rules } from '$lib/rules/rules';
import { newId } from '$lib/util/id';
import { hashOf } from '$lib/util/plain-data';
import { query, transact, type Database } from '../database/database';
import { withBriefWait, withReadTimeout } from '../database/read-timeout';
import { health } from '../health.svelte';
import { withFreeName } from './rule-set-names';

export const PRESET_SETS: RuleSet[] = PRESET_IDS.map((id) => ({ id, rules: PRESETS[id] }));

/** The saved rule sets as they were last read, so that a rematch need not wait for storage. */
let lastRead: RuleSet[] = [];
let reading: Promise<unknown> = Promise.resolve();

export async function readRuleSets(db: Database): Promise<RuleSet[]> {
  const sets: RuleSet[] = [];
  for (const found of await db.ruleSets.toArray()) {
    const set = restoreRuleSet(found);
    const discard = (): Promise<void> => deleteRuleSet(found.id);
    if (set.ok) sets.push(set.value);
    else health.reportUnreadable({ kind: 'ruleSet', key: found.id, found, discard });
  }
  return sets.sort((a, b) => (a.rules.name ?? '').localeCompare(b.rules.name ?? ''));
}

export function savedRuleSets(): Promise<RuleSet[]> {
  const read = withReadTimeout(query(readRuleSets)).then((sets) => (lastRead = sets));
  reading = read.catch(() => undefined);
  return read;
}

/** Whether a read that could bring an edit to these rules is still unanswered after a brief wait. */
export async function awaitsEdits(rules: Rules): Promise<boolean> {
  // Every saved set has a name, so rules without one have no edits.
  if (rules.name === null) return false;
  return withBriefWait(reading).then(
    () => false,
    () => true,
  );
}

function versionHash(rules: Rules): number {
  return hashOf(JSON.stringify([rules.name, rulesKey(rules)]));
}

/** Returns the rules as they were saved, which is under another name if theirs was taken. */
export function saveRuleSet({ id, rules }: RuleSet): Promise<Rules> {
  return transact(async (db) => {
    const sets = await readRuleSets(db);
    const old = sets.find((set) => set.id === id);
    const others = sets.filter((set) => set !== old).map((set) => set.rules);
    const named = withFreeName(rules, others);
    const formerVersions = old ? [...(old.formerVersions ?? []), versionHash(old.rules)] : [];
    await db.ruleSets.put({ id, rules: named, formerVersions });
    return named;
  });
}

/** Saves these rules as a new set, unless a saved one plays the same. Returns whichever it is. */
export async function saveOnce(rules: Rules): Promise<Rules> {
  const same = (await savedRuleSets()).find((set) => rulesKey(set.rules) === rulesKey(rules));
  return same?.rules ?? saveRuleSet({ id: newId(), rules });
}

export function deleteRuleSet(id: string): Promise<void> {
  return transact((db) => db.ruleSets.delete(id));
}

/** A past game's rules, with any edits that have since been made to the rule set that they came from. */
export function withLaterEdits(rules: Rules): Rules {
  if (lastRead.some((set) => sameRules(set.rules, rules))) return rules;
  const hash = versionHash(rules);
  const edited =
    lastRead.find((set) => set.formerVersions?.includes(hash)) ??
    // The name is all that there is to go by for a rule set that an older format stored.
    lastRead.find((set) => !set.formerVersions && rules.name && set.rules.name === rules.name);
  return edited?.rules ?? rules;
}
