import { POINT_STEP, TURN_LIMIT, bankThreshold, type Rules } from '$lib/rules/rules';
import type { Keep } from '$lib/scoring/keeps';
import type { Refusal } from '../refusals';

/** Where a turn stands between two throws. */
export interface Position {
  points: number;
  /** How many dice the next throw uses. */
  dice: number;
  hot: boolean;
  /** The next throw is safe. */
  free: boolean;
  mustRoll: boolean;
}

/** What a turn is played under. */
export interface Conditions {
  rules: Rules;
  isIn: boolean;
}

export function startPosition(rules: Rules): Position {
  return { points: 0, dice: rules.dice, hot: false, free: false, mustRoll: false };
}

export function afterKeep(rules: Rules, before: Position, keep: Keep): Position {
  const points = Math.min(TURN_LIMIT, before.points + keep.points);
  const hot = keep.faces.length >= before.dice;
  return {
    points,
    dice: hot ? rules.dice : before.dice - keep.faces.length,
    hot,
    free: hot && rules.hotDice === 'freeThrow',
    mustRoll: hot && rules.hotDice === 'mustRoll' && points < TURN_LIMIT,
  };
}

export function afterBlank(before: Position): Position {
  return { ...before, hot: false, free: false };
}

export function checkPoints(points: number): Refusal | null {
  if (points > TURN_LIMIT) return { code: 'overLimit', limit: TURN_LIMIT };
  return points % POINT_STEP === 0 ? null : { code: 'notMultiple', points };
}

export type Shortfall = Extract<Refusal, { missing: number }>;

/** What these points lack of the opening score or the turn minimum. */
export function shortfall({ rules, isIn }: Conditions, points: number): Shortfall | null {
  const needs = bankThreshold(rules, isIn);
  if (points >= needs) return null;
  const code = !isIn && needs === rules.openingScore ? 'belowOpening' : 'belowMinimum';
  return { code, needs, missing: needs - points };
}
