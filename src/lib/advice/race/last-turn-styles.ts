import type { Rules } from '$lib/rules/rules';
import { chase } from '../final-round/chase';
import { expectedPayoffs } from '../final-round/payoffs';
import { COLUMNS } from '../turn/grid';
import { throwTable } from '../turn/throw-table';
import { TurnPlan } from '../turn/turn-plan';
import { tiePartOf } from './duel-ending';

/** In levels: the largest gap that a last turn tries to close, and how far past the lead it may bank. */
export const FARTHEST = 280;
export const OVERSHOOTS = 72;

/**
 * One for each style: how many of the later players it expects to pass a lead that is only just
 * taken. The more there are, the further it rolls on before it banks.
 */
const PRESSURES = [0, 0.2, 0.45, 0.75, 1.1, 1.5, 2.1, 2.9, 4, 6];

/** The later players are taken to be an average turn behind, or this much less if the opener is one. */
const OPENER_IS_NEARER = 3;

/** A way to play a last turn. By the levels that it needs, the chance of banking each level beyond. */
export type LastTurnStyle = Float64Array[];

/** Ways to play a last turn, from banking the lead at once to going far past it. */
export function* solveLastTurnStyles(
  rules: Rules,
  average: number,
): Generator<void, LastTurnStyle[]> {
  const table = throwTable(rules);
  const { passes } = chase(table, 0);
  yield;
  const behind = Math.round(average / (rules.ending === 'everyone' ? OPENER_IS_NEARER : 1));
  const nothing = Array<number>(OVERSHOOTS).fill(0);
  const styles: LastTurnStyle[] = [];
  for (const pressure of PRESSURES) {
    const plan = new TurnPlan(table, FARTHEST + OVERSHOOTS - 1);
    for (let past = 0; past < OVERSHOOTS; past++) {
      // The chance that no later player passes this total, if their successes are independent.
      const holds = Math.exp((-pressure * passes[behind + past]) / passes[behind]);
      plan.bank[FARTHEST + past] = past === 0 ? holds * (tiePartOf(rules) || 1) : holds;
    }
    plan.solve(0);
    const ends = expectedPayoffs(plan, (level) => nothing.with(level - FARTHEST, 1), nothing);
    styles.push(
      Array.from({ length: FARTHEST + 1 }, (_, needs) => {
        const start = ((FARTHEST - needs) * COLUMNS + table.dice) * OVERSHOOTS;
        return ends.slice(start, start + OVERSHOOTS);
      }),
    );
    yield;
  }
  return styles;
}
