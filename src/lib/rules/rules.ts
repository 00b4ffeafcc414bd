export const POINT_STEP = 50;
export const RULE_LIMIT = 50_000;
/** A turn counts for no more than this, and a turn that has reached it can always be banked. */
export const TURN_LIMIT = 100_000;
export const TARGET_RANGE = { min: 500, max: 100_000 } as const;
export const STREAK_RANGE = { min: 2, max: 20 } as const;
export const ROUNDS_RANGE = { min: 1, max: 100 } as const;
export const USUAL_ROUNDS = 10;
export const NAME_LIMIT = 40;

export const ALIKE_COUNTS = [3, 4, 5, 6] as const;
export const PATTERNS = [
  'straight',
  'lowRun',
  'highRun',
  'threePairs',
  'twoTriplets',
  'fourAndPair',
  'fullHouse',
  'noScore',
] as const;
export const HOT_DICE_RULES = ['mayRoll', 'mustRoll', 'freeThrow'] as const;
export const ENDINGS = ['others', 'everyone', 'finishRound', 'atOnce', 'challenge'] as const;
export const PIGGYBACK_RULES = ['none', 'anyone', 'onceIn'] as const;
export const INSTANT_WINS = ['none', 'ones', 'alike'] as const;
export const LAST_DIE_TRIES = [1, 2, 3] as const;
export const BANK_DICE = [1, 2, 3, 4] as const;
export const TIE_RULES = ['shared', 'firstThere', 'playOff'] as const;

export type AlikeCount = (typeof ALIKE_COUNTS)[number];
export type Pattern = (typeof PATTERNS)[number];
export type HotDiceRule = (typeof HOT_DICE_RULES)[number];
export type Ending = (typeof ENDINGS)[number];
export type TieRule = (typeof TIE_RULES)[number];

/** Points, or null where the table has no such rule. */
export type Points = number | null;

export interface Rules extends Record<Pattern, Points> {
  /** What its makers called it. Presets, and changes that nobody named, have none. */
  name: string | null;
  dice: 5 | 6;
  singleOne: number;
  singleFive: number;
  /** For each count, the points for faces 1 to 6. */
  alike: Record<AlikeCount, Points[]>;
  /** Whether four 1s may score as three 1s and a single 1. */
  splitAlike: boolean;
  openingScore: Points;
  turnMinimum: Points;
  streak: { length: number; penalty: number } | null;
  stopAtZero: boolean;
  hotDice: HotDiceRule;
  target: number;
  ending: Ending;
  ties: TieRule;
  /** Who may take over the points and the dice that the last player banked and left. */
  piggyback: (typeof PIGGYBACK_RULES)[number];
  /** Lost when the first throw of a take-over farkles. */
  piggybackPenalty: Points;
  exactFinish: boolean;
  instantWin: (typeof INSTANT_WINS)[number];
  /** Whether a keep of anything but single 1s and 5s must be followed by another throw. */
  confirm: boolean;
  /** Whether later dice may join three or more alike that are set aside. */
  extendAlike: boolean;
  lastDieTries: (typeof LAST_DIE_TRIES)[number];
  /** Lost when a turn's first throw, with all the dice, farkles. */
  blankPenalty: Points;
  /** Whether a streak costs the whole total, in place of its penalty. */
  streakWipes: boolean;
  /** With a number of rounds, the target, the ending and an exact finish do not apply. */
  rounds: number | null;
  /** The most dice that may be left to throw when a player banks. Hot dice count as none. */
  bankDice: (typeof BANK_DICE)[number] | null;
}

export const PATTERN_DICE: Record<Pattern, 5 | 6> = {
  straight: 6,
  lowRun: 5,
  highRun: 5,
  threePairs: 6,
  twoTriplets: 6,
  fourAndPair: 6,
  fullHouse: 5,
  noScore: 6,
};

/** The least that a player may bank. */
export function bankThreshold(rules: Rules, isIn: boolean): number {
  return Math.max(POINT_STEP, rules.turnMinimum ?? 0, isIn ? 0 : (rules.openingScore ?? 0));
}

/** Whether a player with this many farkles in a row completes the streak with one more. */
export function completesStreak(rules: Rules, streak: number): boolean {
  return rules.streak !== null && streak + 1 >= rules.streak.length;
}

/** What a change of points really adds to a total, where totals may stop at zero. */
export function appliedChange(rules: Rules, total: number, change: number): number {
  return rules.stopAtZero ? Math.max(change, Math.min(0, 0 - total)) : change;
}

/** What the next farkle would take from this player's total, with any penalty for a first throw. */
export function penaltyAtRisk(
  rules: Rules,
  { total, streak }: { total: number; streak: number },
  forFirstThrow: Points = null,
): number {
  const ofStreak = rules.streakWipes ? Math.max(0, total) : (rules.streak?.penalty ?? 0);
  const penalty = (completesStreak(rules, streak) ? ofStreak : 0) + (forFirstThrow ?? 0);
  return Math.abs(appliedChange(rules, total, -penalty));
}

/** The total that the game is played to, or null where it is played for a number of rounds. */
export function targetOf({ rounds, target }: Rules): number | null {
  return rounds === null ? target : null;
}

export function hasExactFinish({ rounds, exactFinish }: Rules): boolean {
  return exactFinish && rounds === null;
}

/** Under an exact finish, the most that a turn may score from this total. */
export function roomOf(rules: Rules, total: number): number | null {
  return hasExactFinish(rules) ? Math.max(0, rules.target - total) : null;
}

/** Whether a keep that leaves this many dice, which is none for hot dice, leaves too many to bank. */
export function leavesTooMany({ bankDice }: Pick<Rules, 'bankDice'>, diceLeft: number): boolean {
  return bankDice !== null && diceLeft > bankDice;
}

/** Rounds down to a multiple of 50, which a half-typed figure may not be. */
export function wholeSteps(points: number): number {
  return points - (points % POINT_STEP);
}
