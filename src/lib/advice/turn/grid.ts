import { POINT_STEP, TURN_LIMIT } from '$lib/rules/rules';
import type { TurnPosition } from '../question';

// The solvers lay a turn out as a grid. A level is 50 points; a column is how many dice are left.
export const HOT_DICE = 0;
export const COLUMNS = 7;
export const TOP_LEVEL = TURN_LIMIT / POINT_STEP;

export function levelOf(points: number): number {
  return Math.round(points / POINT_STEP);
}

/** The level of a turn's points, which stop counting at the limit. */
export function turnLevelOf(points: number): number {
  return Math.min(levelOf(points), TOP_LEVEL);
}

export function cellOf(
  table: { dice: number },
  { points, dice, free, mustRoll }: TurnPosition,
): number {
  const isHot = dice === table.dice && (free || mustRoll);
  return turnLevelOf(points) * COLUMNS + (isHot ? HOT_DICE : dice);
}

export function mayBank({ points, mustRoll }: TurnPosition, threshold: number): boolean {
  return points >= TURN_LIMIT || (points >= threshold && !mustRoll);
}
