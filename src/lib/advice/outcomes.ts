import { COLUMNS, HOT_DICE } from './grid';
import { aboveUnderflow, type TurnPlan } from './turn-plan';

/** Figures of equal length that say how things end, such as each player's share of the win. */
export type Outcome = readonly number[];

/** Adds the outcome of one cell, or of the only one, to a running sum. */
export function addOutcome(sum: number[], weight: number, from: ArrayLike<number>, cell = 0): void {
  const start = cell * sum.length;
  for (let index = 0; index < sum.length; index++) sum[index] += weight * from[start + index];
}

/** The expected outcome from every cell of a solved plan, one after another in a flat array. */
export function expectedOutcomes(
  plan: TurnPlan,
  onBank: (level: number) => Outcome,
  onFarkle: Outcome,
): Float64Array {
  const { table, picks } = plan;
  const width = onFarkle.length;
  const outcomes = new Float64Array(plan.value.length * width);
  const sum = [...onFarkle];

  function rollOn(level: number, column: number): Outcome {
    const dice = column === HOT_DICE ? table.dice : column;
    const pickRow = level * table.move.length;
    sum.fill(0);
    for (let group = table.first[dice]; group < table.first[dice + 1]; group++) {
      const ways = table.ways[group];
      if (ways > 0) addOutcome(sum, ways, outcomes, picks[pickRow + group]);
    }
    if (column === HOT_DICE && table.hotDice === 'freeThrow') {
      addOutcome(sum, table.blankWays[dice], outcomes, level * COLUMNS + dice);
    } else {
      addOutcome(sum, table.blankWays[dice], onFarkle);
    }
    for (let index = 0; index < width; index++) {
      sum[index] = aboveUnderflow(sum[index] / table.allWays[dice]);
    }
    return sum;
  }

  for (let level = plan.top; level >= 0; level--) {
    let banked: Outcome | undefined;
    // Hot dice come last, since a blank free throw leads to the column for all the dice.
    for (let column = table.dice; column >= HOT_DICE; column--) {
      const outcome = plan.banks(level, column)
        ? (banked ??= onBank(level))
        : rollOn(level, column);
      const start = (level * COLUMNS + column) * width;
      for (let index = 0; index < width; index++) outcomes[start + index] = outcome[index];
    }
  }
  return outcomes;
}
