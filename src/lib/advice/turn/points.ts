import { POINT_STEP, bankThreshold, type Rules } from '$lib/rules/rules';
import { Cache } from '../cache';
import type { TurnPosition } from '../question';
import { TOP_LEVEL, cellOf, levelOf, mayBank } from './grid';
import { throwTable, type ThrowTable } from './throw-table';
import { TurnPlan } from './turn-plan';

/** What banking and rolling on are worth to the player who is up. */
export interface TurnWorth {
  bank(position: TurnPosition): number | null;
  roll(position: TurnPosition): number;
}

export interface TurnTerms {
  isIn: boolean;
  /** What a farkle in this turn takes from the total. */
  penalty: number;
}

function solvePoints(table: ThrowTable, threshold: number, penalty: number): Float64Array {
  const plan = new TurnPlan(table);
  for (let level = levelOf(threshold); level <= TOP_LEVEL; level++) {
    plan.bank[level] = level * POINT_STEP;
  }
  plan.solve(-penalty);
  return plan.roll;
}

const solved = new Cache<Float64Array>(32);

/** A turn played for the most points expected, less any penalty. */
export function pointsWorth(rules: Rules, { isIn, penalty }: TurnTerms): TurnWorth {
  const table = throwTable(rules);
  const threshold = bankThreshold(rules, isIn);
  const roll = solved.get(`${threshold} ${penalty} ${table.key}`, () =>
    solvePoints(table, threshold, penalty),
  );
  return {
    bank: (position) => (mayBank(position, threshold) ? position.points : null),
    roll: (position) => roll[cellOf(position)],
  };
}
