import { lettersOf, nameKey } from '$lib/game/names';
import { PRESETS, isPreset, nearestPreset } from '$lib/rules/presets';
import { NAME_LIMIT, type Rules } from '$lib/rules/rules';
import t from '$messages/rules';

/** Room in a name for what is added to tell it from another. */
const SUFFIX_ROOM = 12;

/** The name to save these rules under. A label that lists their changes would not outlast an edit. */
export function shortName(rules: Rules): string {
  if (rules.name !== null) return rules.name;
  const name = t.preset[nearestPreset(rules)];
  return isPreset(rules) ? name : t.houseName({ name });
}

export function nameStem(rules: Rules): string {
  let stem = '';
  for (const letter of lettersOf(shortName(rules))) {
    if ([...(stem + letter)].length > NAME_LIMIT - SUFFIX_ROOM) break;
    stem += letter;
  }
  return stem;
}

export function isSameName(a: Rules, b: Rules): boolean {
  return nameKey(shortName(a)) === nameKey(shortName(b));
}

/** Whether a preset or one of the others has the name of these rules. */
export function isNameTaken(rules: Rules, others: readonly Rules[]): boolean {
  return [...Object.values(PRESETS), ...others].some((other) => isSameName(other, rules));
}

/** These rules under a name that none of the others has: their own, or that with a number. */
export function withFreeName(rules: Rules, others: readonly Rules[]): Rules {
  let named = { ...rules, name: shortName(rules) };
  for (let number = 2; isNameTaken(named, others); number++)
    named = { ...rules, name: `${nameStem(rules)} ${number}` };
  return named;
}

/** Whether `withFreeName` could have made the copy's name from the original's. */
export function hasNumberedName(copy: Rules, original: Rules): boolean {
  return /^(.*) \d+$/s.exec(shortName(copy))?.[1] === nameStem(original);
}
