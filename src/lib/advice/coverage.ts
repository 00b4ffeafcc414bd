import { EXTRAS_OFF, type ExtraKey, type RuleKey } from '$lib/rules/keys';
import { hasExactFinish, type Ending, type Rules } from '$lib/rules/rules';
import { memoised } from '$lib/util/memo';

/** Whether a solver is exact under a rule as these rules have it. */
type Handles = (rules: Rules) => boolean;

const always: Handles = () => true;
const whileOff =
  (key: ExtraKey): Handles =>
  (rules) =>
    rules[key] === EXTRAS_OFF[key];

/** Rules that say what a throw is worth reach the solvers through `scoring`. */
const SCORING = {
  dice: always,
  singleOne: always,
  singleFive: always,
  alike: always,
  straight: always,
  lowRun: always,
  highRun: always,
  threePairs: always,
  twoTriplets: always,
  fourAndPair: always,
  fullHouse: always,
  noScore: always,
  splitAlike: always,
};

/** What the quick plan of a turn knows. A new rule does not compile until it is listed here. */
const QUICK_PLAN: Record<RuleKey, Handles> = {
  ...SCORING,
  openingScore: always,
  turnMinimum: always,
  streak: always,
  streakWipes: always,
  stopAtZero: always,
  hotDice: always,
  bankDice: always,
  // These do not bear on one turn's points.
  target: always,
  ending: always,
  ties: always,
  rounds: always,
  piggyback: whileOff('piggyback'),
  piggybackPenalty: whileOff('piggybackPenalty'),
  exactFinish: (rules) => !hasExactFinish(rules),
  instantWin: whileOff('instantWin'),
  confirm: whileOff('confirm'),
  extendAlike: whileOff('extendAlike'),
  lastDieTries: whileOff('lastDieTries'),
  blankPenalty: whileOff('blankPenalty'),
};

/** A new ending does not compile until it is listed. If it is true here, teach it to `race` too. */
const AT_MOST_ONE_TURN_EACH: Record<Ending, boolean> = {
  others: true,
  everyone: true,
  finishRound: true,
  atOnce: true,
  challenge: false,
};

/** Whether the turns that are left are known as soon as a player reaches the target. */
export const hasFixedFinalRound: Handles = ({ ending }) => AT_MOST_ONE_TURN_EACH[ending];

/** The final round is solved with that plan, and for one turn each. */
const FINAL_ROUND: Record<RuleKey, Handles> = {
  ...QUICK_PLAN,
  ending: hasFixedFinalRound,
};

const RACE: Record<RuleKey, Handles> = {
  ...FINAL_ROUND,
  // The race's table reaches only a few penalties below the totals, so it cannot follow a wipe.
  streakWipes: whileOff('streakWipes'),
  // It is solved backwards from the target, and does not count rounds.
  rounds: whileOff('rounds'),
};

function covers(solver: Record<RuleKey, Handles>): Handles {
  return memoised((rules: Rules) => Object.values(solver).every((handles) => handles(rules)));
}

/** Where false, a turn takes the slower `FullPlan`, which plays each throw by the engine's rules. */
export const hasQuickPlan = covers(QUICK_PLAN);
/** Whether a final round can be solved. If not, no chance to win is given. */
export const hasExactChances = covers(FINAL_ROUND);
/** Whether there are chances before the final round too. If not, the advice there is for points. */
export const hasRaceChances = covers(RACE);
