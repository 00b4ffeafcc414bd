import { isSameData, keysOf } from '$lib/util/plain-data';
import type { Rules } from './rules';

export type RuleKey = Exclude<keyof Rules, 'name'>;

/** The rules that every rule set states. Old links and the statistics depend on this order. */
export const CORE_KEYS = [
  'dice',
  'singleOne',
  'singleFive',
  'alike',
  'straight',
  'lowRun',
  'highRun',
  'threePairs',
  'twoTriplets',
  'fourAndPair',
  'fullHouse',
  'noScore',
  'splitAlike',
  'openingScore',
  'turnMinimum',
  'streak',
  'stopAtZero',
  'hotDice',
  'target',
  'ending',
  'ties',
] as const satisfies RuleKey[];

export type ExtraKey = Exclude<RuleKey, (typeof CORE_KEYS)[number]>;

/** Every other rule, with the value that turns it off. A rule set that omits one has it off. */
export const EXTRAS_OFF: Pick<Rules, ExtraKey> = {
  piggyback: 'none',
  piggybackPenalty: null,
  exactFinish: false,
  instantWin: 'none',
  confirm: false,
  extendAlike: false,
  lastDieTries: 1,
  blankPenalty: null,
  streakWipes: false,
  rounds: null,
  bankDice: null,
};

const RULE_KEYS: readonly RuleKey[] = [...CORE_KEYS, ...keysOf(EXTRAS_OFF)];

export function isRuleKey(key: string): key is RuleKey {
  return RULE_KEYS.some((known) => known === key);
}

const TARGET_KEYS: readonly RuleKey[] = ['target', 'ending', 'exactFinish'];

/** False for the rules about the target, in a game that is played for a number of rounds. */
export function applies(rules: Rules, key: RuleKey): boolean {
  return rules.rounds === null || !TARGET_KEYS.includes(key);
}

/** A rule's value in a form that does not depend on the order of an object's keys. */
function plainValue(rules: Rules, key: RuleKey): unknown {
  if (!applies(rules, key)) return null;
  return key === 'streak'
    ? rules.streak && [rules.streak.length, rules.streak.penalty]
    : rules[key];
}

export function differingKeys(a: Rules, b: Rules): RuleKey[] {
  return RULE_KEYS.filter((key) => !isSameData(a[key], b[key]));
}

/** Equal for rule sets that play the same, whatever they are called. */
export function rulesKey(rules: Rules): string {
  const extras = keysOf(EXTRAS_OFF)
    .filter((key) => applies(rules, key) && rules[key] !== EXTRAS_OFF[key])
    .map((key) => [key, rules[key]]);
  return JSON.stringify([...CORE_KEYS.map((key) => plainValue(rules, key)), ...extras]);
}

/** Whether two rule sets have the same name and play the same. */
export function sameRules(a: Rules, b: Rules): boolean {
  return a.name === b.name && rulesKey(a) === rulesKey(b);
}
