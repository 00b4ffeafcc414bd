import { restoreRuleSet } from '$lib/formats/restore';
import type { RuleSet } from '$lib/formats/schema/rules-schema';
import { lettersOf, nameKey } from '$lib/game/names';
import { PRESETS } from '$lib/rules/presets';
import { NAME_LIMIT, type Rules } from '$lib/rules/rules';
import { rulesName } from '$lib/words/rules';
import { transact, type Database } from '../database/database';

/** Room in a name for what is added to tell it from another. */
const SUFFIX_ROOM = 12;

export function nameStem(rules: Rules): string {
  let stem = '';
  for (const letter of lettersOf(rulesName(rules))) {
    if ([...(stem + letter)].length > NAME_LIMIT - SUFFIX_ROOM) break;
    stem += letter;
  }
  return stem;
}

/** These rules under a name that none of the others has: their own, or that with a number. */
export function withFreeName(rules: Rules, others: readonly Rules[]): Rules {
  const taken = new Set(
    [...Object.values(PRESETS), ...others].map((other) => nameKey(rulesName(other))),
  );
  let name = rulesName(rules);
  for (let number = 2; taken.has(nameKey(name)); number++) name = `${nameStem(rules)} ${number}`;
  return { ...rules, name };
}

export async function storedRules(db: Database): Promise<RuleSet[]> {
  return (await db.ruleSets.toArray())
    .map(restoreRuleSet)
    .flatMap((set) => (set.ok ? [set.value] : []));
}

/** Returns the rules as they were saved, which is under another name if theirs was taken. */
export function saveRuleSet({ id, rules }: RuleSet): Promise<Rules> {
  return transact('rw', async (db) => {
    const others = (await storedRules(db)).filter((set) => set.id !== id);
    const named = withFreeName(
      rules,
      others.map((set) => set.rules),
    );
    await db.ruleSets.put({ id, rules: named });
    return named;
  });
}
