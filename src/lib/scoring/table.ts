import { PATTERN_NAMES } from '$lib/rules/names';
import {
  ALIKE_COUNTS,
  PATTERNS,
  PATTERN_DICE,
  type AlikeCount,
  type Pattern,
  type Rules,
} from '$lib/rules/rules';
import { numberWord } from '$lib/rules/text';
import { FACES, parseFaces, type Face } from './dice';

export interface ScoringRow {
  name: string;
  example: Face[];
  points: number;
}

const EXAMPLES: Record<Pattern, string> = {
  straight: '123456',
  lowRun: '12345',
  highRun: '23456',
  threePairs: '224466',
  twoTriplets: '333666',
  fourAndPair: '444422',
  fullHouse: '33366',
  noScore: '223466',
};

function alikeRows(rules: Rules, count: AlikeCount): ScoringRow[] {
  const values = rules.alike[count];
  const flat = values.every((points) => points === values[0]);
  return (flat ? ([4] as const) : FACES).flatMap((face) => {
    const points = values[face - 1];
    const name = `${numberWord(count)} ${flat ? 'alike' : `${face}s`}`;
    return points === null ? [] : [{ name, example: Array<Face>(count).fill(face), points }];
  });
}

/** Every combination that scores under these rules, with dice that show it. */
export function scoringTable(rules: Rules): ScoringRow[] {
  return [
    { name: 'a single 1', example: [1], points: rules.singleOne },
    { name: 'a single 5', example: [5], points: rules.singleFive },
    ...ALIKE_COUNTS.filter((count) => count <= rules.dice).flatMap((count) =>
      alikeRows(rules, count),
    ),
    ...PATTERNS.flatMap((pattern) => {
      const points = rules[pattern];
      if (points === null || PATTERN_DICE[pattern] > rules.dice) return [];
      return [{ name: PATTERN_NAMES[pattern], example: parseFaces(EXAMPLES[pattern]), points }];
    }),
  ];
}
