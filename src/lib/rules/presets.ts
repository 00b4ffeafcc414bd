import { memoised } from '$lib/util/memo';
import { alikeTable, triples } from './alike';
import { EXTRAS_OFF, applies, differingKeys, sameRules } from './keys';
import type { Rules } from './rules';

export const PRESET_IDS = [
  'joey-bernie',
  'farkel',
  'boxed',
  'zilch',
  'tavern',
  'ten-rounds',
  'five-dice',
  'zehntausend',
] as const;
export type PresetId = (typeof PRESET_IDS)[number];
export const DEFAULT_PRESET: PresetId = 'joey-bernie';

const COMMON = {
  ...EXTRAS_OFF,
  name: null,
  dice: 6,
  singleOne: 100,
  singleFive: 50,
  straight: 1500,
  lowRun: null,
  highRun: null,
  threePairs: 1500,
  twoTriplets: null,
  fourAndPair: null,
  fullHouse: null,
  noScore: null,
  splitAlike: true,
  openingScore: null,
  turnMinimum: null,
  streak: null,
  stopAtZero: false,
  hotDice: 'mayRoll',
  target: 10_000,
  ending: 'others',
  ties: 'shared',
} as const;

export const PRESETS: Readonly<Record<PresetId, Rules>> = {
  'joey-bernie': {
    ...COMMON,
    alike: alikeTable(triples(1000), 'flat'),
    twoTriplets: 2500,
    openingScore: 500,
    turnMinimum: 350,
    streak: { length: 3, penalty: 1000 },
    hotDice: 'freeThrow',
  },
  farkel: {
    ...COMMON,
    alike: alikeTable(triples(1000), 'flat', [1000, 1500, 2000]),
    straight: 1000,
    threePairs: 500,
    ending: 'everyone',
  },
  boxed: {
    ...COMMON,
    alike: alikeTable(triples(300), 'flat'),
    twoTriplets: 2500,
    fourAndPair: 1500,
    openingScore: 500,
  },
  zilch: {
    ...COMMON,
    alike: alikeTable(triples(1000), 'doubling'),
    fourAndPair: 1500,
    noScore: 500,
    turnMinimum: 300,
    streak: { length: 3, penalty: 500 },
  },
  tavern: {
    ...COMMON,
    alike: alikeTable(triples(1000), 'doubling'),
    threePairs: null,
    lowRun: 500,
    highRun: 750,
    target: 4000,
    ending: 'atOnce',
  },
  'ten-rounds': {
    ...COMMON,
    alike: alikeTable(triples(1000), 'doubling'),
    threePairs: 750,
    turnMinimum: 300,
    streak: { length: 3, penalty: 500 },
    rounds: 10,
  },
  'five-dice': {
    ...COMMON,
    dice: 5,
    alike: alikeTable(triples(1000), 'none'),
    straight: null,
    lowRun: 1500,
    threePairs: null,
    openingScore: 350,
    target: 5000,
  },
  zehntausend: {
    ...COMMON,
    alike: alikeTable(triples(1000), 'doubling'),
    turnMinimum: 350,
    ending: 'finishRound',
  },
};

/** The preset from which these rules differ in the fewest ways. */
export const nearestPreset = memoised((rules: Rules): PresetId => {
  const distance = (id: PresetId): number =>
    differingKeys(rules, PRESETS[id]).filter((key) => applies(rules, key)).length;
  return PRESET_IDS.reduce((nearest, id) => (distance(id) < distance(nearest) ? id : nearest));
});

export function isPreset(rules: Rules): boolean {
  return sameRules(rules, PRESETS[nearestPreset(rules)]);
}

/** All that is needed to call a rule set by name, in any language. */
export type RulesLabel =
  | { name: string }
  | { preset: PresetId; changed: false }
  | { preset: PresetId; changed: true; rules: Rules };

export function labelOf(rules: Rules): RulesLabel {
  if (rules.name !== null) return { name: rules.name };
  const preset = nearestPreset(rules);
  return isPreset(rules) ? { preset, changed: false } : { preset, changed: true, rules };
}
