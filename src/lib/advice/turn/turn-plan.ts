import { leavesTooMany } from '$lib/rules/rules';
import { COLUMNS, HOT_DICE, TOP_LEVEL } from './grid';
import type { ThrowTable } from './throw-table';

/** The relative error that floating-point sums can leave. */
const ROUNDING = 1e-12;
const SMALLEST_CHANCE = 1e-100;

/** Whether `worth` falls short of `other` by no more than rounding. */
export function asGoodAs(worth: number, other: number): boolean {
  return worth + Math.abs(worth) * ROUNDING >= other;
}

/** Where banking and rolling are worth the same, banking is preferred, unless it is worth nothing. */
export function prefersBank(bank: number, roll: number): boolean {
  return bank > 0 && asGoodAs(bank, roll);
}

/** A long shot must never underflow to no chance at all. */
export function aboveUnderflow(chance: number): number {
  return chance > 0 && chance < SMALLEST_CHANCE ? SMALLEST_CHANCE : chance;
}

/** Best play of one turn, given what each way of ending it is worth. Every aim uses it. */
export class TurnPlan {
  readonly table: ThrowTable;
  /** The level at which the turn stops counting and is banked. */
  readonly top: number;
  /** By level, what banking is worth; 0 where it is not allowed. Set it before solving. */
  readonly bank: Float64Array;
  /** By cell, what rolling on is worth, and what the better of that and banking is worth. */
  readonly roll: Float64Array;
  readonly value: Float64Array;
  /** By level and group of throws, the cell that the best keep leads to. */
  readonly picks: Uint16Array;
  readonly #best: Float64Array;

  constructor(table: ThrowTable, top = TOP_LEVEL) {
    this.table = table;
    this.top = top;
    this.bank = new Float64Array(top + 1);
    this.roll = new Float64Array((top + 1) * COLUMNS);
    this.value = new Float64Array((top + 1) * COLUMNS);
    this.picks = new Uint16Array((top + 1) * table.move.length);
    this.#best = new Float64Array(table.move.length).fill(-Infinity);
  }

  /** Every keep gains points, so one pass downwards is exact. Levels above `from` are left as they are. */
  solve(farkle: number, from = this.top): void {
    if (from === this.top) this.value[from * COLUMNS] = this.bank[from];
    for (let level = from; level >= 0; level--) this.#solveLevel(level, farkle);
  }

  banks(level: number, column: number): boolean {
    if (level === this.top) return true;
    if (column === HOT_DICE && this.table.hotDice === 'mustRoll') return false;
    // All the dice are left only after hot dice, which count as none, even once a free throw was blank.
    if (column < this.table.dice && leavesTooMany(this.table, column)) return false;
    return prefersBank(this.bank[level], this.roll[level * COLUMNS + column]);
  }

  #solveLevel(level: number, farkle: number): void {
    const { table, value } = this;
    let scored = 0;
    for (let dice = 1; dice <= table.dice; dice++) {
      scored = this.#pickKeeps(level, dice);
      this.#store(level, dice, this.#average(dice, scored, farkle));
    }
    // A blank free throw leaves the player where they were, with the next throw at risk.
    const blank = table.hotDice === 'freeThrow' ? value[level * COLUMNS + table.dice] : farkle;
    this.#store(level, HOT_DICE, this.#average(table.dice, scored, blank));
  }

  /** Sums what the best keep is worth over all throws that have one. Most time is spent here. */
  #pickKeeps(level: number, dice: number): number {
    const { value, picks } = this;
    const { first, parent, move, ways } = this.table;
    const best = this.#best;
    const row = level * COLUMNS;
    const pickRow = level * move.length;
    const topCell = this.top * COLUMNS;
    let scored = 0;
    for (let group = first[dice], end = first[dice + 1]; group < end; group++) {
      // Each `| 0` spares JavaScript a check for overflow.
      let cell = (row + move[group]) | 0;
      if (cell > topCell) cell = topCell;
      let worth = value[cell];
      const fewer = parent[group];
      if (best[fewer] > worth) {
        worth = best[fewer];
        cell = picks[(pickRow + fewer) | 0];
      }
      best[group] = worth;
      picks[(pickRow + group) | 0] = cell;
      scored += ways[group] * worth;
    }
    return scored;
  }

  #average(dice: number, scored: number, blank: number): number {
    return (scored + this.table.blankWays[dice] * blank) / this.table.allWays[dice];
  }

  #store(level: number, column: number, roll: number): void {
    const cell = level * COLUMNS + column;
    this.roll[cell] = aboveUnderflow(roll);
    this.value[cell] = this.banks(level, column) ? this.bank[level] : this.roll[cell];
  }
}
