import { alikeTable, schemeOf, triples, type AlikeScheme } from './alike';
import { PRESETS, PRESET_IDS, type PresetId } from './presets';
import type { Points, Rules } from './rules';

/** The four things that tables most often differ on. */
export interface Answers {
  threeOnes: number;
  threePairs: Points;
  fourAlike: AlikeScheme;
  openingScore: Points;
}

/** The usual answers to each, the commonest first. */
export const USUAL_ANSWERS: { [Key in keyof Answers]: Answers[Key][] } = {
  threeOnes: [1000, 300],
  threePairs: [1500, 750, 500, null],
  fourAlike: ['flat', 'doubling', 'none'],
  openingScore: [500, 1000, 350, null],
};

function answersOf({ alike, dice, threePairs, openingScore }: Rules): Answers {
  // Official Farkel fits no scheme, but its four alike is the usual flat figure.
  const fourAlike = schemeOf({ alike, dice }) ?? 'flat';
  return { threeOnes: alike[3][0] ?? 0, threePairs, fourAlike, openingScore };
}

/** The presets that fit every answer that was given. Four answers do not tell them all apart. */
export function presetsFitting(given: Partial<Answers>): PresetId[] {
  return PRESET_IDS.filter((id) =>
    Object.entries(answersOf(PRESETS[id])).every(
      ([key, value]) => !(key in given) || Reflect.get(given, key) === value,
    ),
  );
}

/**
 * For answers that fit no preset. Beyond them there is only what every table has: singles, triples
 * and the straight. No other combination, penalty or minimum is there to surprise anyone.
 */
export function houseRulesFor(given: Partial<Answers>): Rules {
  const usual = { ...answersOf(PRESETS.boxed), threeOnes: USUAL_ANSWERS.threeOnes[0] };
  const { threeOnes, threePairs, fourAlike, openingScore } = { ...usual, ...given };
  return {
    ...PRESETS.boxed,
    alike: alikeTable(triples(threeOnes), fourAlike),
    threePairs,
    twoTriplets: null,
    fourAndPair: null,
    openingScore,
  };
}
