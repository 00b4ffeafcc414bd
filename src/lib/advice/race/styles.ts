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
/** An opening score or turn minimum beyond this leaves them too little room. */
export const LARGEST_THRESHOLD = 60;

/** Which fixed styles are worth weighing: for one who is ahead or behind, for a rough guess, or all. */
export type Need = 'ahead' | 'behind' | 'rough' | 'any';

/**
 * From cautious to reckless. With a positive `daring` each further point is worth more than the
 * last, and `fear` is what a farkle costs beyond the turn. Both are in average turns.
 */
const TEMPERS: { daring: number; fear: number; suits: Need[] }[] = [
  { daring: -0.5, fear: 1.5, suits: ['ahead'] },
  { daring: 0, fear: 1.5, suits: ['ahead', 'behind', 'rough'] },
  { daring: -0.35, fear: 0, suits: ['ahead'] },
  { daring: -0.1, fear: 0.1, suits: ['ahead', 'behind', 'rough'] },
  { daring: 0.1, fear: 0, suits: ['ahead', 'behind'] },
  { daring: 0.27, fear: 0, suits: ['behind', 'rough'] },
  { daring: 0.42, fear: 0, suits: ['behind'] },
  { daring: 0.6, fear: 0, suits: ['behind'] },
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

/** Large banks are rare, so each is shared between two levels of a coarser scale. The mean stays. */
function thinned(banks: Float64Array): Float64Array {
  const thin = new Float64Array(banks.length);
  banks.forEach((chance, level) => {
    const step = level < 12 ? 1 : level < 24 ? 2 : level < 48 ? 4 : level < 80 ? 8 : 20;
    const past = level % step;
    thin[level - past] += chance * (1 - past / step);
    if (past > 0) thin[level - past + step] += (chance * past) / step;
  });
  return thin;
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

/** In levels, played for points. */
export function averageTurn(table: ThrowTable, threshold: number): number {
  return planFor(table, threshold, (level) => level, 0).roll[table.dice];
}

/** A few ways to play a turn that between them suit any race whose finish is far off. */
export function fixedStyles(
  table: ThrowTable,
  threshold: number,
  average: number,
): Record<Need, Style[]> {
  const styles = TEMPERS.map(({ daring, fear }) => {
    const worth = (level: number): number =>
      daring === 0 ? level / average : Math.expm1((daring * level) / average) / daring;
    const { farkle, banks } = banksOf(planFor(table, threshold, worth, -fear));
    return sparse(farkle, thinned(banks));
  });
  const suiting = (need: Need): Style[] =>
    styles.filter((_, index) => TEMPERS[index].suits.includes(need));
  return {
    ahead: suiting('ahead'),
    behind: suiting('behind'),
    rough: suiting('rough'),
    any: styles,
  };
}
