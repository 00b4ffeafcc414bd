import { alikeTable, triples } from './alike';
import { rulesKey, type Rules } from './rules';

export const PRESET_IDS = ['joey-bernie', 'farkel', 'boxed', 'zilch', 'tavern'] as const;
export type PresetId = (typeof PRESET_IDS)[number];
export const DEFAULT_PRESET: PresetId = 'joey-bernie';

const COMMON = {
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
    name: 'Joey & Bernie',
    alike: alikeTable(triples(1000), 'flat'),
    twoTriplets: 2500,
    openingScore: 500,
    turnMinimum: 350,
    streak: { length: 3, penalty: 1000 },
    hotDice: 'freeThrow',
  },
  farkel: {
    ...COMMON,
    name: 'Official Farkel',
    alike: alikeTable(triples(1000), 'flat', [1000, 1500, 2000]),
    straight: 1000,
    threePairs: 500,
    ending: 'everyone',
  },
  boxed: {
    ...COMMON,
    name: 'Boxed Farkle',
    alike: alikeTable(triples(300), 'flat'),
    twoTriplets: 2500,
    fourAndPair: 1500,
    openingScore: 500,
  },
  zilch: {
    ...COMMON,
    name: 'Zilch',
    alike: alikeTable(triples(1000), 'doubling'),
    fourAndPair: 1500,
    noScore: 500,
    turnMinimum: 300,
    streak: { length: 3, penalty: 500 },
  },
  tavern: {
    ...COMMON,
    name: 'Tavern dice',
    alike: alikeTable(triples(1000), 'doubling'),
    threePairs: null,
    lowRun: 500,
    highRun: 750,
    target: 4000,
    ending: 'atOnce',
  },
};

/** Whether two rule sets have the same name and play the same. */
export function sameRules(a: Rules, b: Rules): boolean {
  return a.name === b.name && rulesKey(a) === rulesKey(b);
}
