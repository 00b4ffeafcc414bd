import { Cache } from '../cache';
import { COLUMNS, TOP_LEVEL } from '../turn/grid';
import type { ThrowTable } from '../turn/throw-table';
import { TurnPlan } from '../turn/turn-plan';
import { expectedPayoffs } from './payoffs';

/** By the gap to the lead, in levels: the chances that a turn ends past it, and level with it. */
interface Chase {
  passes: Float64Array;
  ties: Float64Array;
}

const PASSED = [1, 0];
const TIED = [0, 1];
const FAILED = [0, 0];

function solveChase(table: ThrowTable, tiePart: number): Chase {
  // The lead stands halfway up, since dice that must be rolled carry a turn on past it.
  const plan = new TurnPlan(table, 2 * TOP_LEVEL);
  plan.bank.fill(1, TOP_LEVEL + 1);
  plan.bank[TOP_LEVEL] = tiePart;
  plan.solve(0);
  const payoffs = expectedPayoffs(plan, (level) => (level > TOP_LEVEL ? PASSED : TIED), FAILED);
  const byGap = (index: number): Float64Array =>
    new Float64Array(TOP_LEVEL + 1).map(
      (_, gap) => payoffs[((TOP_LEVEL - gap) * COLUMNS + table.dice) * FAILED.length + index],
    );
  return { passes: byGap(0), ties: byGap(1) };
}

const chases = new Cache<Chase>(32);

/** A turn played only to beat the lead. Just the gap matters, so one solution serves all totals. */
export function chase(table: ThrowTable, tiePart: number): Chase {
  return chases.get(`${tiePart} ${table.key}`, () => solveChase(table, tiePart));
}
