import { COLUMNS, HOT_DICE } from './grid';
import { blankChance } from './throw-table';
import type { TurnPlan } from './turn-plan';

/** The chances that a turn ends on one level. */
interface Ended {
  farkles: number;
  banks: number;
}

/** Passes on the chance of each cell of a level, and adds up what is lost and what is banked. */
export function followLevel(
  plan: TurnPlan,
  level: number,
  chances: Float64Array,
  ended: Ended,
): void {
  const { table, picks } = plan;
  const { first, ways } = table;
  const row = level * COLUMNS;
  const pickRow = level * ways.length;
  let hot = chances[row + HOT_DICE];
  if (plan.banks(level, HOT_DICE)) {
    ended.banks += hot;
    hot = 0;
  }
  const hotBlank = hot * blankChance(table, table.dice);
  if (table.hotDice === 'freeThrow') chances[row + table.dice] += hotBlank;
  else ended.farkles += hotBlank;

  for (let dice = 1; dice <= table.dice; dice++) {
    let rolls = chances[row + dice];
    if (plan.banks(level, dice)) {
      ended.banks += rolls;
      rolls = 0;
    }
    ended.farkles += rolls * blankChance(table, dice);
    const each = (dice === table.dice ? rolls + hot : rolls) / table.allWays[dice];
    if (each === 0) continue;
    for (let group = first[dice], end = first[dice + 1]; group < end; group++) {
      if (ways[group] > 0) chances[picks[pickRow + group]] += each * ways[group];
    }
  }
}
