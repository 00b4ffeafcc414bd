import { applies, differingKeys, type RuleKey } from './keys';
import { ALIKE_COUNTS, type AlikeCount, type Points, type Rules } from './rules';

/** One thing that can be said of a rule set: a rule, or one row of the table of alike dice. */
export type Aspect = Exclude<RuleKey, 'alike'> | 'threeOnes' | `alike${AlikeCount}`;

/** The points for this many alike, without three 1s, which tables set on their own. */
export function alikeRow(rules: Rules, count: AlikeCount): Points[] {
  return count === 3 ? rules.alike[3].slice(1) : rules.alike[count];
}

export function differingAspects(a: Rules, b: Rules): Aspect[] {
  return differingKeys(a, b).flatMap((key): Aspect[] => {
    if (!applies(a, key)) return [];
    if (key !== 'alike') return [key];
    const counts = ALIKE_COUNTS.filter(
      (count) => alikeRow(a, count).join() !== alikeRow(b, count).join(),
    );
    const rows = counts.map((count) => `alike${count}` as const);
    return a.alike[3][0] === b.alike[3][0] ? rows : ['threeOnes', ...rows];
  });
}
