import type { RuleSet } from '$lib/formats/schema/rules-schema';
import { rulesKey } from '$lib/rules/keys';
import type { Rules } from '$lib/rules/rules';
import { newId } from '$lib/util/id';
import type { Database } from '../database/database';
import { hasNumberedName, isNameTaken, isSameName, withFreeName } from './rule-set-names';
import { readRuleSets } from './rule-sets';

export interface RuleSetCounts {
  /** How many rule sets were added, and how many of them under a new name. */
  ruleSets: number;
  renamedRuleSets: number;
}

const playsAlike = (a: Rules, b: Rules): boolean => rulesKey(a) === rulesKey(b);
const isSame = (a: Rules, b: Rules): boolean => playsAlike(a, b) && isSameName(a, b);

/** Those that are not here yet, under their own name or one that an earlier import numbered. */
function missingAmong(incoming: readonly RuleSet[], here: readonly Rules[]): RuleSet[] {
  const distinct = incoming.filter(
    (set, index) => incoming.findIndex(({ rules }) => isSame(rules, set.rules)) === index,
  );
  // Each rule set here stands for one at most, since two long names can be cut to the same stem.
  const unmatched = here.filter((own) => !distinct.some(({ rules }) => isSame(rules, own)));
  const missing: RuleSet[] = [];
  for (const set of distinct) {
    const { rules } = set;
    if (here.some((own) => isSame(own, rules))) continue;
    const copy = unmatched.findIndex(
      (own) => playsAlike(own, rules) && hasNumberedName(own, rules),
    );
    if (copy >= 0 && isNameTaken(rules, here)) unmatched.splice(copy, 1);
    else missing.push(set);
  }
  return missing;
}

/** Adds the rule sets that are new here, and overwrites none. */
export async function importRuleSets(
  db: Database,
  incoming: readonly RuleSet[],
): Promise<RuleSetCounts> {
  const ids = new Set(await db.ruleSets.toCollection().primaryKeys());
  const here = (await readRuleSets(db)).map(({ rules }) => rules);
  const missing = missingAmong(incoming, here);
  // Those whose names are free go first, so that numbering another cannot take their names.
  const clashing = missing.filter(({ rules }) => isNameTaken(rules, here));
  const free = missing.filter((set) => !clashing.includes(set));
  let renamedRuleSets = 0;
  for (const set of [...free, ...clashing]) {
    const rules = withFreeName(set.rules, here);
    ids.add(await db.ruleSets.add({ ...set, id: ids.has(set.id) ? newId() : set.id, rules }));
    here.push(rules);
    if (rules.name !== set.rules.name) renamedRuleSets += 1;
  }
  return { ruleSets: missing.length, renamedRuleSets };
}
