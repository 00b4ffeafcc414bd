import { followLevel } from '../turn/follow';
import { COLUMNS } from '../turn/grid';
import type { ThrowTable } from '../turn/throw-table';
import { TurnPlan } from '../turn/turn-plan';

/** A way to play a turn, known only by how it ends: the chance of a farkle, and of each bank. */
export interface Style {
  farkle: number;
  levels: Int32Array;
  chances: Float64Array;
}

/** The most levels that a fixed style banks. */
export const STYLE_REACH = 160;
/** In levels. A higher opening score or turn minimum is too near that reach for the styles to differ. */
export const LARGEST_THRESHOLD = 60;

/** Which fixed styles are worth weighing: for a player who is ahead or behind, for a rough guess, or all. */
export type StyleUse = 'ahead' | 'behind' | 'rough' | 'any';

/**
 * From cautious to reckless. With a positive `riskSeeking` each further point is worth more than the
 * last, and `farkleCost` is what a farkle costs beyond the turn's points. Both are in average turns.
 */
const STYLE_SETTINGS: { riskSeeking: number; farkleCost: number; suits: StyleUse[] }[] = [
  { riskSeeking: -0.5, farkleCost: 1.5, suits: ['ahead'] },
  { riskSeeking: 0, farkleCost: 1.5, suits: ['ahead', 'behind', 'rough'] },
  { riskSeeking: -0.35, farkleCost: 0, suits: ['ahead'] },
  { riskSeeking: -0.1, farkleCost: 0.1, suits: ['ahead', 'behind', 'rough'] },
  { riskSeeking: 0.1, farkleCost: 0, suits: ['ahead', 'behind'] },
  { riskSeeking: 0.27, farkleCost: 0, suits: ['behind', 'rough'] },
  { riskSeeking: 0.42, farkleCost: 0, suits: ['behind'] },
  { riskSeeking: 0.6, farkleCost: 0, suits: ['behind'] },
];

/** In levels. Large banks are rare, so a style lists fewer of them, which makes it quicker to weigh. */
const COARSER_STEPS = [
  { from: 12, step: 2 },
  { from: 24, step: 4 },
  { from: 48, step: 8 },
  { from: 80, step: 20 },
];

/** How a solved plan ends, by level. */
function banksOf(plan: TurnPlan): { farkle: number; banks: Float64Array } {
  const chances = new Float64Array(plan.value.length);
  const banks = new Float64Array(plan.top + 1);
  const ended = { farkles: 0, banks: 0 };
  chances[plan.table.dice] = 1;
  for (let level = 0; level < plan.top; level++) {
    ended.banks = 0;
    followLevel(plan, level, chances, ended);
    banks[level] = ended.banks;
  }
  banks[plan.top] = chances[plan.top * COLUMNS];
  return { farkle: ended.farkles, banks };
}

function sparse(farkle: number, banks: Float64Array): Style {
  const levels: number[] = [];
  for (let level = 0; level < banks.length; level++) if (banks[level] > 0) levels.push(level);
  const chances = new Float64Array(levels.length);
  for (let index = 0; index < levels.length; index++) chances[index] = banks[levels[index]];
  return { farkle, levels: new Int32Array(levels), chances };
}

export function styleOf(plan: TurnPlan): Style {
  const { farkle, banks } = banksOf(plan);
  return sparse(farkle, banks);
}

/** Shares each bank between the two nearest coarse steps, so that the mean stays the same. */
function coarsened(banks: Float64Array): Float64Array {
  const coarse = new Float64Array(banks.length);
  banks.forEach((chance, level) => {
    const step = COARSER_STEPS.findLast(({ from }) => level >= from)?.step ?? 1;
    const past = level % step;
    coarse[level - past] += chance * (1 - past / step);
    if (past > 0) coarse[level - past + step] += (chance * past) / step;
  });
  return coarse;
}

function planFor(
  table: ThrowTable,
  threshold: number,
  worth: (level: number) => number,
  farkle: number,
): TurnPlan {
  const plan = new TurnPlan(table, STYLE_REACH);
  for (let level = threshold; level <= plan.top; level++) plan.bank[level] = worth(level);
  plan.solve(farkle);
  return plan;
}

/** The levels that a turn averages when it is played for points. */
export function averageTurn(table: ThrowTable, threshold: number): number {
  return planFor(table, threshold, (level) => level, 0).roll[table.dice];
}

/** A few ways to play a turn that between them suit any race whose finish is far off. */
export function fixedStyles(
  table: ThrowTable,
  threshold: number,
  average: number,
): Record<StyleUse, Style[]> {
  const styles = STYLE_SETTINGS.map(({ riskSeeking, farkleCost }) => {
    const worth = (level: number): number =>
      riskSeeking === 0
        ? level / average
        : Math.expm1((riskSeeking * level) / average) / riskSeeking;
    const { farkle, banks } = banksOf(planFor(table, threshold, worth, -farkleCost));
    return sparse(farkle, coarsened(banks));
  });
  const suiting = (use: StyleUse): Style[] =>
    styles.filter((_, index) => STYLE_SETTINGS[index].suits.includes(use));
  return {
    ahead: suiting('ahead'),
    behind: suiting('behind'),
    rough: suiting('rough'),
    any: styles,
  };
}
