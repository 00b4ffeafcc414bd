import { TOP_LEVEL } from '../turn/grid';
import type { ThrowTable } from '../turn/throw-table';
import { chase } from './chase';

// The most that each of the two short cuts may move a share. `docs/solvers.md` describes them.
const HORIZON_ERROR = 1e-5;
const CHASE_ERROR = 1e-4;

/** A player with a turn left. Totals and points are in levels. */
export interface WaitingPlayer {
  total: number;
  /** The least that they may bank. */
  threshold: number;
  /** Their total after a farkle, and when they will have reached it. */
  farkled: number;
  farkledSince: number;
}

/** Bounds on what some players can do to a lead. They show where the short cuts are safe. */
export class LeadBounds {
  /** A lead below this is certain to fall. */
  readonly floor: number;
  /** A lead above this is out of reach. */
  readonly ceiling: number;
  /** From here up, a lead falls too seldom for its size to matter. */
  readonly horizon: number;
  /** About how many levels must be solved to know every lead. */
  readonly work: number;
  readonly #first: WaitingPlayer;
  readonly #later: LeadBounds | null;
  readonly #passes: Float64Array;
  readonly #limitMatters: boolean;

  constructor(table: ThrowTable, first: WaitingPlayer, later: LeadBounds | null) {
    this.#first = first;
    this.#later = later;
    this.#passes = chase(table, 0).passes;
    // At the turn limit even dice that must be rolled are banked, which a chase leaves out.
    this.#limitMatters =
      (table.hotDice === 'mustRoll' || table.bankDice !== null) &&
      this.#passes[TOP_LEVEL - 1] > HORIZON_ERROR;
    this.floor = Math.max(first.farkled, later?.floor ?? -Infinity);
    this.ceiling = Math.max(first.total + TOP_LEVEL, later?.ceiling ?? -Infinity);

    let level = Math.max(this.floor, later?.horizon ?? -Infinity);
    while (this.#chanceOfAny(level) > HORIZON_ERROR) level++;
    this.horizon = level;

    this.work = later?.work ?? 0;
    for (level = this.floor; level <= this.horizon; level++) {
      const gap = level - first.total;
      const laterChance = later ? later.#chanceOfAny(level) : 0;
      if (gap >= first.threshold && gap < TOP_LEVEL && !this.isPlainChase(level, laterChance)) {
        this.work += gap;
      }
    }
  }

  /** Whether the first player can ignore the later ones, since both so seldom reach this lead. */
  isPlainChase(level: number, laterChance: number): boolean {
    return !this.#limitMatters && this.#chanceOfFirst(level) * laterChance <= CHASE_ERROR;
  }

  #chanceOfFirst(level: number): number {
    const gap = level - this.#first.total;
    if (gap > TOP_LEVEL) return 0;
    return gap <= 0 ? 1 : this.#passes[gap - 1];
  }

  #chanceOfAny(level: number): number {
    return Math.min(
      1,
      this.#chanceOfFirst(level) + (this.#later ? this.#later.#chanceOfAny(level) : 0),
    );
  }
}
