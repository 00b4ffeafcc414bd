import { bankThreshold, type Rules } from '$lib/rules/rules';
import { COLUMNS, levelOf } from '../turn/grid';
import { throwTable } from '../turn/throw-table';
import { TurnPlan } from '../turn/turn-plan';

/** How many levels past a lead a last turn is followed. */
const PAST = 300;

/** The share of the win that a last turn comes to, by the levels that it starts behind. */
export type ByGap = (gap: number) => number;

/** The part of the win that goes to a player who draws level. A play-off counts as an even split. */
export function tiePartOf({ ties }: Rules): number {
  return ties === 'firstThere' ? 0 : 0.5;
}

/** `worth` values a bank by its levels past the lead. A gap above `farthest` counts as that gap. */
function lastTurn(rules: Rules, isIn: boolean, farthest: number, worth: ByGap): ByGap {
  const table = throwTable(rules);
  const threshold = levelOf(bankThreshold(rules, isIn));
  const solve = (gap: number): Float64Array => {
    const plan = new TurnPlan(table, Math.max(gap, threshold) + PAST);
    for (let level = Math.max(gap, threshold); level <= plan.top; level++) {
      plan.bank[level] = worth(level - gap);
    }
    plan.solve(0);
    return plan.roll;
  };
  // From the threshold up only the gap matters, so one long turn holds all the shorter ones.
  const long = solve(farthest);
  const near = Array.from({ length: threshold }, (_, gap) => solve(gap)[table.dice]);
  return (gap) => near[gap] ?? long[Math.max(0, farthest - gap) * COLUMNS + table.dice];
}

/** The share of a player who has one last turn, after their only rival has reached the target. */
export function replyShares(rules: Rules, isIn: boolean, farthest: number): ByGap {
  const tiePart = tiePartOf(rules);
  const outright: ByGap = (past) => (past > 0 ? 1 : tiePart);
  if (rules.ending !== 'everyone') return lastTurn(rules, isIn, farthest, outright);
  const opener = lastTurn(rules, true, PAST, outright);
  const worth: ByGap = (past) => {
    if (past > 0) return 1 - opener(past);
    // Level with the opener, who then needs only to bank something.
    return tiePart * (1 - opener(0));
  };
  return lastTurn(rules, isIn, farthest, worth);
}
