import { COLUMNS, HOT_DICE } from '../turn/grid';
import { aboveUnderflow, type TurnPlan } from '../turn/turn-plan';

/** Figures of equal length that say how things end, such as each player's share of the win. */
export type Payoff = readonly number[];

/** Adds the payoff of one cell, or of the only one, to a running sum. */
export function addPayoff(sum: number[], weight: number, from: ArrayLike<number>, cell = 0): void {
  const start = cell * sum.length;
  for (let index = 0; index < sum.length; index++) sum[index] += weight * from[start + index];
}

/** The expected payoff from every cell of a solved plan, one after another in a flat array. */
export function expectedPayoffs(
  plan: TurnPlan,
  onBank: (level: number) => Payoff,
  onFarkle: Payoff,
): Float64Array {
  const { table, picks } = plan;
  const width = onFarkle.length;
  // The farkle gets a cell of its own after the plan's, so that every sum is one of cells.
  const farkleCell = plan.value.length;
  const payoffs = new Float64Array((farkleCell + 1) * width);
  payoffs.set(onFarkle, farkleCell * width);
  const waysTo = new Float64Array(farkleCell);

  /** As `addPayoff`, but within one typed array, which runs far quicker. */
  function add(cell: number, ways: number, next: number): void {
    const start = cell * width;
    const from = next * width;
    for (let index = 0; index < width; index++) {
      payoffs[start + index] += ways * payoffs[from + index];
    }
  }

  /** Many throws lead to the same next cell, so they are counted first and it is added once. */
  function addKeeps(cell: number, level: number, dice: number): void {
    const pickRow = level * table.move.length;
    const end = table.first[dice + 1];
    for (let group = table.first[dice]; group < end; group++) {
      waysTo[picks[pickRow + group]] += table.ways[group];
    }
    for (let group = table.first[dice]; group < end; group++) {
      const next = picks[pickRow + group];
      if (waysTo[next] > 0) add(cell, waysTo[next], next);
      waysTo[next] = 0;
    }
  }

  function rollOn(level: number, column: number): void {
    const cell = level * COLUMNS + column;
    const dice = column === HOT_DICE ? table.dice : column;
    const isFree = column === HOT_DICE && table.hotDice === 'freeThrow';
    addKeeps(cell, level, dice);
    add(cell, table.blankWays[dice], isFree ? level * COLUMNS + dice : farkleCell);
    for (let index = cell * width; index < (cell + 1) * width; index++) {
      payoffs[index] = aboveUnderflow(payoffs[index] / table.allWays[dice]);
    }
  }

  for (let level = plan.top; level >= 0; level--) {
    let banked: Payoff | undefined;
    // Hot dice come last, since a blank free throw leads to the column for all the dice.
    for (let column = table.dice; column >= HOT_DICE; column--) {
      if (plan.banks(level, column)) {
        banked ??= onBank(level);
        payoffs.set(banked, (level * COLUMNS + column) * width);
      } else {
        rollOn(level, column);
      }
    }
  }
  return payoffs.subarray(0, farkleCell * width);
}
