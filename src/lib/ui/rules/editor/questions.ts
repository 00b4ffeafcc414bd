import { applies, type RuleKey } from '$lib/rules/keys';
import {
  BANK_DICE,
  ENDINGS,
  HOT_DICE_RULES,
  INSTANT_WINS,
  LAST_DIE_TRIES,
  PIGGYBACK_RULES,
  TIE_RULES,
  type Rules,
} from '$lib/rules/rules';
import type t from '$messages/editor';

export const SECTIONS = [
  'first',
  'penalties',
  'throwing',
  'ending',
  'patterns',
  'alike',
  'rare',
] as const;
export type Section = (typeof SECTIONS)[number];

type FigureKey = Exclude<keyof typeof t.figure, 'threeOnes'>;
type ChoiceKey = Exclude<keyof typeof t.choice, 'streak' | 'dice'>;

/** A choice's answers are worded in the catalogue, by value. */
function choice<Key extends ChoiceKey>(
  section: Section,
  key: Key,
  values: readonly Rules[Key][],
): EditorQuestion {
  return { section, kind: 'choice', key, values };
}

function figure(section: Section, key: FigureKey, isOptional = true): EditorQuestion {
  return { section, kind: 'figure', key, isOptional };
}

function pattern(key: keyof typeof t.pattern): EditorQuestion {
  return { section: 'patterns', kind: 'pattern', key };
}

export type EditorQuestion = { section: Section } & (
  | { kind: 'choice'; key: ChoiceKey; values: readonly Rules[ChoiceKey][] }
  | { kind: 'figure'; key: FigureKey; isOptional: boolean }
  | { kind: 'pattern'; key: keyof typeof t.pattern }
  | { kind: 'threeOnes' | 'fourAlike' | 'streak' | 'alike' | 'rounds' | 'dice' }
);

const NO_OR_YES = [false, true];

/** In the order in which they are asked. A new rule does not compile until it has its question. */
const QUESTIONS: Record<RuleKey | 'threeOnes' | 'fourAlike', EditorQuestion> = {
  rounds: { section: 'first', kind: 'rounds' },
  target: figure('first', 'target', false),
  openingScore: figure('first', 'openingScore'),
  threeOnes: { section: 'first', kind: 'threeOnes' },
  threePairs: figure('first', 'threePairs'),
  fourAlike: { section: 'first', kind: 'fourAlike' },
  turnMinimum: figure('penalties', 'turnMinimum'),
  bankDice: choice('penalties', 'bankDice', [null, ...BANK_DICE]),
  streak: { section: 'penalties', kind: 'streak' },
  streakWipes: choice('penalties', 'streakWipes', NO_OR_YES),
  blankPenalty: figure('penalties', 'blankPenalty'),
  hotDice: choice('throwing', 'hotDice', HOT_DICE_RULES),
  piggyback: choice('throwing', 'piggyback', PIGGYBACK_RULES),
  piggybackPenalty: figure('throwing', 'piggybackPenalty'),
  lastDieTries: choice('throwing', 'lastDieTries', LAST_DIE_TRIES),
  extendAlike: choice('throwing', 'extendAlike', NO_OR_YES),
  confirm: choice('throwing', 'confirm', NO_OR_YES),
  ending: choice('ending', 'ending', ENDINGS),
  exactFinish: choice('ending', 'exactFinish', NO_OR_YES),
  instantWin: choice('ending', 'instantWin', INSTANT_WINS),
  ties: choice('ending', 'ties', TIE_RULES),
  straight: pattern('straight'),
  lowRun: pattern('lowRun'),
  highRun: pattern('highRun'),
  twoTriplets: pattern('twoTriplets'),
  fourAndPair: pattern('fourAndPair'),
  fullHouse: pattern('fullHouse'),
  noScore: pattern('noScore'),
  alike: { section: 'alike', kind: 'alike' },
  splitAlike: choice('alike', 'splitAlike', [true, false]),
  dice: { section: 'rare', kind: 'dice' },
  singleOne: figure('rare', 'singleOne', false),
  singleFive: figure('rare', 'singleFive', false),
  stopAtZero: choice('rare', 'stopAtZero', NO_OR_YES),
};

/** A follow-up question waits for the answer that it follows, unless it has been answered already. */
function isAsked(question: EditorQuestion, rules: Rules): boolean {
  if (question === QUESTIONS.streakWipes) return rules.streak !== null || rules.streakWipes;
  if (question === QUESTIONS.piggybackPenalty)
    return rules.piggyback !== 'none' || rules.piggybackPenalty !== null;
  if (question === QUESTIONS.exactFinish && rules.exactFinish) return true;
  return !('key' in question) || applies(rules, question.key);
}

export function questionsIn(section: Section, rules: Rules): EditorQuestion[] {
  return Object.values(QUESTIONS).filter(
    (each) => each.section === section && isAsked(each, rules),
  );
}
