import type { Pattern } from './rules';

export const PATTERN_NAMES: Record<Pattern, string> = {
  straight: 'straight 1–6',
  lowRun: 'run 1–5',
  highRun: 'run 2–6',
  threePairs: 'three pairs',
  twoTriplets: 'two triplets',
  fourAndPair: 'four alike and a pair',
  fullHouse: 'full house',
  noScore: 'six dice with no score',
};
