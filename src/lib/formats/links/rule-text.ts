import type { RuleKey } from '$lib/rules/keys';
import {
  ALIKE_COUNTS,
  BANK_DICE,
  ENDINGS,
  HOT_DICE_RULES,
  INSTANT_WINS,
  LAST_DIE_TRIES,
  PIGGYBACK_RULES,
  TIE_RULES,
  type Points,
  type Rules,
} from '$lib/rules/rules';
import { FACES } from '$lib/scoring/dice';

/** How one rule's value is written in an address. `read` gives undefined for what it does not know. */
interface Codec<Value> {
  write(value: Value): string;
  read(text: string): Value | undefined;
}

const figure: Codec<number> = {
  write: String,
  read: (text) => (/^\d+$/.test(text) ? Number(text) : undefined),
};

function optional<Value>(codec: Codec<Value>): Codec<Value | null> {
  return {
    write: (value) => (value === null ? 'none' : codec.write(value)),
    read: (text) => (text === 'none' ? null : codec.read(text)),
  };
}

function oneOf<Value extends string | number>(values: readonly Value[]): Codec<Value> {
  return {
    write: String,
    read: (text) => values.find((value) => String(value).toLowerCase() === text),
  };
}

const points = optional(figure);

const yesOrNo: Codec<boolean> = {
  write: (value) => (value ? 'yes' : 'no'),
  read: (text) => (text === 'yes' || text === 'no' ? text === 'yes' : undefined),
};

/** "3x1000" */
const streak: Codec<NonNullable<Rules['streak']>> = {
  write: ({ length, penalty }) => `${length}x${penalty}`,
  read(text) {
    const [, length, penalty] = /^(\d+)x(\d+)$/.exec(text) ?? [];
    return length ? { length: Number(length), penalty: Number(penalty) } : undefined;
  },
};

/** A value for each face, "300-200-300-400-500-600", or one for them all. */
const alikeValues: Codec<Points[]> = {
  write: (row) => (new Set(row).size === 1 ? [row[0]] : row).map(points.write).join('-'),
  read(text) {
    const values = text.split('-').map(points.read);
    const row = values.length === 1 ? FACES.map(() => values[0]) : values;
    return row.length === FACES.length && row.every((value) => value !== undefined)
      ? row
      : undefined;
  },
};

/** The values for three, four, five and six alike, with a dot between each two. */
const alike: Codec<Rules['alike']> = {
  write: (table) => ALIKE_COUNTS.map((count) => alikeValues.write(table[count])).join('.'),
  read(text) {
    const [three, four, five, six, ...more] = text.split('.').map(alikeValues.read);
    return three && four && five && six && more.length === 0
      ? { 3: three, 4: four, 5: five, 6: six }
      : undefined;
  },
};

const CODECS: { [Key in RuleKey]: Codec<Rules[Key]> } = {
  dice: oneOf([5, 6]),
  singleOne: figure,
  singleFive: figure,
  alike,
  straight: points,
  lowRun: points,
  highRun: points,
  threePairs: points,
  twoTriplets: points,
  fourAndPair: points,
  fullHouse: points,
  noScore: points,
  splitAlike: yesOrNo,
  openingScore: points,
  turnMinimum: points,
  streak: optional(streak),
  stopAtZero: yesOrNo,
  hotDice: oneOf(HOT_DICE_RULES),
  target: figure,
  ending: oneOf(ENDINGS),
  ties: oneOf(TIE_RULES),
  piggyback: oneOf(PIGGYBACK_RULES),
  piggybackPenalty: points,
  exactFinish: yesOrNo,
  instantWin: oneOf(INSTANT_WINS),
  confirm: yesOrNo,
  extendAlike: yesOrNo,
  lastDieTries: oneOf(LAST_DIE_TRIES),
  blankPenalty: points,
  streakWipes: yesOrNo,
  rounds: optional(figure),
  bankDice: optional(oneOf(BANK_DICE)),
};

export function ruleText<Key extends RuleKey>(rules: Rules, key: Key): string {
  return CODECS[key].write(rules[key]);
}

export function parseRule<Key extends RuleKey>(key: Key, text: string): Rules[Key] | undefined {
  return CODECS[key].read(text.toLowerCase());
}
