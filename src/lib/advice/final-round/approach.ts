import { followLevel } from '../turn/follow';
import { COLUMNS, TOP_LEVEL } from '../turn/grid';
import type { ThrowTable } from '../turn/throw-table';
import { TurnPlan } from '../turn/turn-plan';
import { addPayoff } from './payoffs';

/**
 * A player's turn once it is past the lead, where play no longer depends on what that lead was.
 * Its payoffs are the chance of a farkle, the player's share, then each later player's share.
 */
export interface Ahead {
  value: Float64Array;
  roll: Float64Array;
  payoffs: Float64Array;
  width: number;
}

/** How a turn that starts behind the lead ends. */
export interface Approach {
  ties: number;
  /** As the payoffs of `Ahead`. */
  payoff: number[];
}

// One workspace serves the thousands of leads in a final round.
let workspace: TurnPlan | undefined;
const chances = new Float64Array((TOP_LEVEL + 1) * COLUMNS);

/** Solves only the levels up to the lead, `gap` levels away, then follows best play through them. */
export function approach(table: ThrowTable, ahead: Ahead, gap: number, tieShare: number): Approach {
  if (workspace?.table !== table) workspace = new TurnPlan(table);
  const plan = workspace;
  const past = (gap + 1) * COLUMNS;
  const end = Math.min((gap + 1 + table.longestMove) * COLUMNS, ahead.value.length);
  plan.value.set(ahead.value.subarray(past, end), past);
  plan.bank.fill(0, 0, gap);
  plan.bank[gap] = tieShare;
  plan.solve(0, gap);

  chances.fill(0, 0, end);
  chances[table.dice] = 1;
  const ended = { farkles: 0, banks: 0 };
  for (let level = 0; level <= gap; level++) followLevel(plan, level, chances, ended);
  const payoff = Array<number>(ahead.width).fill(0);
  payoff[0] = ended.farkles;
  for (let cell = past; cell < end; cell++) {
    if (chances[cell] > 0) addPayoff(payoff, chances[cell], ahead.payoffs, cell);
  }
  return { ties: ended.banks, payoff };
}
