import type { Position } from '$lib/game/turn/position';
import type { Rules } from '$lib/rules/rules';

export interface Contender {
  total: number;
  isIn: boolean;
  streak: number;
  /** When this total was reached, lower being earlier. Decides a tie under `firstThere`. */
  since: number;
  /** A player who has left cannot play off a tie. */
  away?: boolean;
  /** False for one who left without a turn, whose total is no lead. */
  canWin?: boolean;
}

/** The engine's position. What only house rules need may be left out. */
export type TurnPosition = Pick<Position, 'points' | 'dice' | 'free' | 'mustRoll'> &
  Partial<Position>;

export const AIMS = ['win', 'points'] as const;
export type Aim = (typeof AIMS)[number];

/** The game before its final round. */
export interface Race {
  aim: Aim;
  /** Those who are still playing, in the order of their next turns, so `up` is first. */
  order: number[];
  /** Under the `finishRound` ending, how many of them have yet to play in this round. Otherwise 0. */
  inRound: number;
}

export interface Question {
  rules: Rules;
  /** Everyone in the game. */
  players: Contender[];
  /** The index of the player whose turn it is. */
  up: number;
  /** True in a play-off too. */
  finalRound: boolean;
  /**
   * In the final round, who plays after `up`, in order. Before it, who would be owed a turn if
   * `up` banked the target now; under the `everyone` ending that list ends with `up`.
   * Null where the turns to come cannot be weighed, which leaves only advice for points.
   */
  waiting: number[] | null;
  /** Without it, advice before the final round is for points, and gives no chances. */
  race?: Race;
  /** One for each legal keep of the throw, or a single one when no keep is on offer. */
  options: TurnPosition[];
  /** At the start of a turn: a take-over for each number of dice that it may have. */
  offers?: TurnPosition[];
  /** In the final round, the points that this turn must bank to take the lead. */
  needs?: number;
  /** Set where the turn is typed. The dice left are then unknown, and each number is an option. */
  typed?: boolean;
  /** An index into `options`. */
  selected: number;
}

export interface OptionAdvice {
  action: 'bank' | 'roll';
  /** What banking is worth, or null where the player may not bank. */
  bank: number | null;
  /** What rolling on is worth, with the best play after it. */
  roll: number;
  /** Whatever the aim, the points that rolling on averages. Null in a solved final round. */
  points: number | null;
  /** Of the next throw, and 0 for a free throw. */
  farkleChance: number;
  /** Before the final round, where banking reaches the target: the share of the win after it. */
  survives: number | null;
}

/** A keep, by its index among the options, and what follows it. */
export interface Choice {
  option: number;
  action: OptionAdvice['action'];
}

/** Why playing to win differs from playing for points. */
export type Reason =
  | 'farBehind'
  | 'behind'
  | 'ahead'
  | 'rivalNear'
  | 'targetNear'
  | 'finishes'
  | 'tooEasyToPass'
  | 'bigTurnWins'
  | 'getsIn'
  | 'streak'
  | 'safer';

export interface Advice {
  /** What `bank` and `roll` measure: the turn's points less any penalty, or a share of the win. */
  aim: Aim;
  options: OptionAdvice[];
  /** An index into `options`: the selected one, unless another is better. */
  best: number;
  /** Set where the best choice is not the one that scores most. */
  why: Reason | null;
  /** What each take-over on offer is worth, to set against the fresh throw in `options`. */
  offers: { dice: number; roll: number }[];
  /** Each player's share of the win at the selected option, where these rules have any. */
  shares: number[] | null;
  /** The win is still being solved, and this is the advice for points meanwhile. */
  isInterim?: true;
}
