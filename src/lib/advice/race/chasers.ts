import type { Rules } from '$lib/rules/rules';
import { chase } from '../final-round/chase';
import { expectedPayoffs } from '../final-round/payoffs';
import { COLUMNS } from '../turn/grid';
import { throwTable } from '../turn/throw-table';
import { TurnPlan } from '../turn/turn-plan';
import { tiePartOf } from './duel-ending';

/** The most levels that a last turn is taken to make up, and to go on past the lead. */
export const FARTHEST = 280;
export const OVERSHOOTS = 72;

/** How hard those who play later press a chaser to go on: about how many would pass a bare lead. */
const PRESSURES = [0, 0.2, 0.45, 0.75, 1.1, 1.5, 2.1, 2.9, 4, 6];

/** A way to play a last turn. By the levels that it needs, the chance of banking each overshoot. */
export type Chaser = Float64Array[];

/** Ways to play a last turn, from banking the lead at once to going far past it. */
export function* solveChasers(rules: Rules, average: number): Generator<void, Chaser[]> {
  const table = throwTable(rules);
  const { passes } = chase(table, 0);
  yield;
  // How far behind a bare lead the later players typically are. An opener who plays again is close.
  const behind = Math.round(average / (rules.ending === 'everyone' ? 3 : 1));
  const nothing = Array<number>(OVERSHOOTS).fill(0);
  const chasers: Chaser[] = [];
  for (const pressure of PRESSURES) {
    const plan = new TurnPlan(table, FARTHEST + OVERSHOOTS - 1);
    for (let past = 0; past < OVERSHOOTS; past++) {
      const holds = Math.exp((-pressure * passes[behind + past]) / passes[behind]);
      plan.bank[FARTHEST + past] = past === 0 ? holds * (tiePartOf(rules) || 1) : holds;
    }
    plan.solve(0);
    const ends = expectedPayoffs(plan, (level) => nothing.with(level - FARTHEST, 1), nothing);
    chasers.push(
      Array.from({ length: FARTHEST + 1 }, (_, needs) => {
        const start = ((FARTHEST - needs) * COLUMNS + table.dice) * OVERSHOOTS;
        return ends.slice(start, start + OVERSHOOTS);
      }),
    );
    yield;
  }
  return chasers;
}
