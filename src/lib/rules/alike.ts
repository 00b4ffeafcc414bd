import { isSameData } from '$lib/util/plain-data';
import { RULE_LIMIT, type Points, type Rules } from './rules';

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
      if (scheme === 'none' || triple === null) return null;
      return Math.min(RULE_LIMIT, triple * (scheme === 'doubling' ? 2 ** extra : extra + 1));
    });
  return { 3: [...three], 4: row(1), 5: row(2), 6: row(3) };
}

/** The scheme that gives exactly this table, if any does. */
export function schemeOf(alike: Rules['alike']): AlikeScheme | null {
  return ALIKE_SCHEMES.find((scheme) => isSameData(alikeTable(alike[3], scheme), alike)) ?? null;
}
