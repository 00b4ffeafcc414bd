import { PATTERNS, PATTERN_DICE, type Pattern, type Points, type Rules } from './rules';

/** Whether the table has dice enough to throw it. */
export function isPossible({ dice }: Rules, pattern: Pattern): boolean {
  return PATTERN_DICE[pattern] <= dice;
}

/** Without the combinations that need more dice than the table has. */
export function withoutImpossible(rules: Rules): Rules {
  if (rules.dice === 6) return rules;
  const possible = { ...rules, alike: { ...rules.alike, 6: rules.alike[6].map(() => null) } };
  for (const pattern of PATTERNS) if (!isPossible(rules, pattern)) possible[pattern] = null;
  return possible;
}

/** The runs for this many dice. With five they stand in for the straight, which needs six. */
export function runsWith(
  { straight, lowRun, highRun }: Rules,
  dice: Rules['dice'],
): Pick<Rules, 'lowRun' | 'highRun'> {
  const bothAre = (worth: Points): boolean => lowRun === worth && highRun === worth;
  if (dice === 5 && bothAre(null)) return { lowRun: straight, highRun: straight };
  return dice === 6 && bothAre(straight) ? { lowRun: null, highRun: null } : { lowRun, highRun };
}
