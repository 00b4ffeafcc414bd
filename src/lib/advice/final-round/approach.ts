import { COLUMNS, HOT_DICE, TOP_LEVEL } from '../turn/grid';
import { blankChance, type ThrowTable } from '../turn/throw-table';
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

/** Passes on the chance of each cell of a level, and adds up what is lost and what is banked. */
function playLevel(plan: TurnPlan, level: number, ended: { farkles: number; banks: number }): void {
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
  for (let level = 0; level <= gap; level++) playLevel(plan, level, ended);
  const payoff = Array<number>(ahead.width).fill(0);
  payoff[0] = ended.farkles;
  for (let cell = past; cell < end; cell++) {
    if (chances[cell] > 0) addPayoff(payoff, chances[cell], ahead.payoffs, cell);
  }
  return { ties: ended.banks, payoff };
}
