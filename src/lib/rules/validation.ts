import {
  ALIKE_COUNTS,
  NAME_LIMIT,
  POINT_STEP,
  ROUNDS_RANGE,
  RULE_LIMIT,
  STREAK_RANGE,
  TARGET_RANGE,
  targetOf,
  type Pattern,
  type Points,
  type Rules,
} from './rules';

export type RuleProblem =
  | { code: 'notNumber' }
  | { code: 'outOfRange'; min: number; max: number }
  | { code: 'notMultiple'; step: number }
  | { code: 'aboveTarget'; target: number }
  | { code: 'streakLength' | 'roundCount'; min: number; max: number }
  | { code: 'needsPiggyback' | 'needsStreak' | 'nobodyCanPass' | 'noPlayOff' }
  | { code: 'emptyName' }
  | { code: 'longName'; limit: number };

/** By field, such as `target`, `streak.length` or `alike.4.1` (four 1s). */
type RuleProblems = Record<string, RuleProblem>;

type Findings = Record<string, RuleProblem | null>;
type Check = (rules: Rules) => Findings;

function pointsProblem(points: Points, min = POINT_STEP, max = RULE_LIMIT): RuleProblem | null {
  if (points === null) return null;
  if (!Number.isFinite(points)) return { code: 'notNumber' };
  if (points < min || points > max) return { code: 'outOfRange', min, max };
  return points % POINT_STEP === 0 ? null : { code: 'notMultiple', step: POINT_STEP };
}

function points(key: Pattern | 'singleOne' | 'singleFive' | 'blankPenalty'): Check {
  return (rules) => ({ [key]: pointsProblem(rules[key]) });
}

function threshold(key: 'openingScore' | 'turnMinimum'): Check {
  return (rules) => {
    const { [key]: needed, target } = rules;
    const isAbove = needed !== null && needed > (targetOf(rules) ?? Infinity);
    return { [key]: pointsProblem(needed) ?? (isAbove ? { code: 'aboveTarget', target } : null) };
  };
}

function checkName({ name }: Rules): Findings {
  if (name === null) return {};
  if (!name.trim()) return { name: { code: 'emptyName' } };
  return [...name].length > NAME_LIMIT ? { name: { code: 'longName', limit: NAME_LIMIT } } : {};
}

function countProblem(
  count: number,
  code: 'streakLength' | 'roundCount',
  { min, max }: { min: number; max: number },
): RuleProblem | null {
  return Number.isInteger(count) && count >= min && count <= max ? null : { code, min, max };
}

function checkStreak({ streak }: Rules): Findings {
  if (!streak) return {};
  return {
    'streak.length': countProblem(streak.length, 'streakLength', STREAK_RANGE),
    'streak.penalty': pointsProblem(streak.penalty),
  };
}

function checkAlike({ alike }: Rules): Findings {
  const fields = ALIKE_COUNTS.flatMap((count) =>
    alike[count].map((value, index) => [`alike.${count}.${index + 1}`, pointsProblem(value)]),
  );
  return Object.fromEntries(fields);
}

function checkPiggybackPenalty({ piggyback, piggybackPenalty: penalty }: Rules): Findings {
  const isIdle = penalty !== null && piggyback === 'none';
  return { piggybackPenalty: isIdle ? { code: 'needsPiggyback' } : pointsProblem(penalty) };
}

function checkExactFinish({ exactFinish, ending, ties }: Rules): Findings {
  if (!exactFinish) return {};
  if (ending === 'challenge') return { exactFinish: { code: 'nobodyCanPass' } };
  return ties === 'playOff' ? { exactFinish: { code: 'noPlayOff' } } : {};
}

/** The check for a rule that cannot have a bad value. */
const anyValue: Check = () => ({});

const CHECKS: Record<keyof Rules, Check> = {
  name: checkName,
  target: ({ target }) => ({ target: pointsProblem(target, TARGET_RANGE.min, TARGET_RANGE.max) }),
  openingScore: threshold('openingScore'),
  turnMinimum: threshold('turnMinimum'),
  singleOne: points('singleOne'),
  singleFive: points('singleFive'),
  streak: checkStreak,
  alike: checkAlike,
  straight: points('straight'),
  lowRun: points('lowRun'),
  highRun: points('highRun'),
  threePairs: points('threePairs'),
  twoTriplets: points('twoTriplets'),
  fourAndPair: points('fourAndPair'),
  fullHouse: points('fullHouse'),
  noScore: points('noScore'),
  dice: anyValue,
  splitAlike: anyValue,
  stopAtZero: anyValue,
  hotDice: anyValue,
  ending: anyValue,
  ties: anyValue,
  piggyback: anyValue,
  piggybackPenalty: checkPiggybackPenalty,
  exactFinish: checkExactFinish,
  instantWin: anyValue,
  confirm: anyValue,
  extendAlike: anyValue,
  lastDieTries: anyValue,
  blankPenalty: points('blankPenalty'),
  streakWipes: ({ streakWipes, streak }) => ({
    streakWipes: streakWipes && !streak ? { code: 'needsStreak' } : null,
  }),
  rounds: ({ rounds }) => ({
    rounds: rounds === null ? null : countProblem(rounds, 'roundCount', ROUNDS_RANGE),
  }),
  bankDice: anyValue,
};

export function ruleProblems(rules: Rules): RuleProblems {
  const problems: RuleProblems = {};
  for (const check of Object.values(CHECKS)) {
    for (const [field, problem] of Object.entries(check(rules))) {
      if (problem) problems[field] = problem;
    }
  }
  return problems;
}
