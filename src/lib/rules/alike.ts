import { isSameData } from '$lib/util/plain-data';
import { ALIKE_COUNTS, RULE_LIMIT, type Points, type Rules } from './rules';

export const ALIKE_SCHEMES = ['flat', 'doubling', 'adding', 'none'] as const;
export type AlikeScheme = (typeof ALIKE_SCHEMES)[number];

export function triples(threeOnes: number): Points[] {
  return [threeOnes, 200, 300, 400, 500, 600];
}

/** The points for four to six alike, worked out from the triples or from three flat values. */
export function alikeTable(
  three: Points[],
  scheme: AlikeScheme,
  flat: number[] = [1000, 2000, 3000],
): Rules['alike'] {
  const row = (extra: number): Points[] =>
    three.map((triple) => {
      if (scheme === 'flat') return flat[extra - 1];
      // A triple is NaN while what is typed for it is no number.
      if (scheme === 'none' || triple === null || Number.isNaN(triple)) return null;
      return Math.min(RULE_LIMIT, triple * (scheme === 'doubling' ? 2 ** extra : extra + 1));
    });
  return { 3: [...three], 4: row(1), 5: row(2), 6: row(3) };
}

/** The scheme that gives these points for four or more alike, as far as the dice can show them. */
export function schemeOf({ alike, dice }: Pick<Rules, 'alike' | 'dice'>): AlikeScheme | null {
  const counts = ALIKE_COUNTS.filter((count) => count > 3 && count <= dice);
  const fits = (table: Rules['alike']): boolean =>
    counts.every((count) => isSameData(table[count], alike[count]));
  return ALIKE_SCHEMES.find((scheme) => fits(alikeTable(alike[3], scheme))) ?? null;
}

/** The table with these triples. If it has a scheme, four to six alike follow them. */
export function alikeWith(rules: Pick<Rules, 'alike' | 'dice'>, three: Points[]): Rules['alike'] {
  const scheme = schemeOf(rules);
  return scheme ? alikeTable(three, scheme) : { ...rules.alike, 3: [...three] };
}
