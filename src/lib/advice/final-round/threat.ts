import { TOP_LEVEL } from '../turn/grid';
import type { ThrowTable } from '../turn/throw-table';
import { chase } from './chase';

// The most that each cut-off may move a share: once for the horizon, once a player for a chase.
const HORIZON_ERROR = 1e-5;
const CHASE_ERROR = 1e-4;

/** A player with a turn left. Totals and points are in levels. */
export interface Entrant {
  total: number;
  /** The least that they may bank. */
  threshold: number;
  /** Their total after a farkle, and when they will have reached it. */
  farkled: number;
  farkledSince: number;
}

/** Bounds on what some players can do to a lead. They place the cut-offs before any solving. */
export class Threat {
  /** A lead below this is certain to fall. */
  readonly floor: number;
  /** A lead above this is out of reach. */
  readonly ceiling: number;
  /** From here up, a lead falls too seldom for its size to matter. */
  readonly horizon: number;
  /** About how many levels must be solved to know every lead. */
  readonly work: number;
  readonly #first: Entrant;
  readonly #later: Threat | null;
  readonly #passes: Float64Array;
  readonly #limitMatters: boolean;

  constructor(table: ThrowTable, first: Entrant, later: Threat | null) {
    this.#first = first;
    this.#later = later;
    this.#passes = chase(table, 0).passes;
    // The turn limit frees hot dice that must be rolled, which a chase knows nothing of.
    this.#limitMatters =
      table.hotDice === 'mustRoll' && this.#passes[TOP_LEVEL - 1] > HORIZON_ERROR;
    this.floor = Math.max(first.farkled, later?.floor ?? -Infinity);
    this.ceiling = Math.max(first.total + TOP_LEVEL, later?.ceiling ?? -Infinity);

    let level = Math.max(this.floor, later?.horizon ?? -Infinity);
    while (this.#fromAll(level) > HORIZON_ERROR) level++;
    this.horizon = level;

    this.work = later?.work ?? 0;
    for (level = this.floor; level <= this.horizon; level++) {
      const gap = level - first.total;
      const laterThreat = later ? later.#fromAll(level) : 0;
      if (gap >= first.threshold && gap < TOP_LEVEL && !this.isPlainChase(level, laterThreat)) {
        this.work += gap;
      }
    }
  }

  /** Whether the first player and a later one so seldom both reach a lead that neither need care. */
  isPlainChase(level: number, laterThreat: number): boolean {
    return !this.#limitMatters && this.#fromFirst(level) * laterThreat <= CHASE_ERROR;
  }

  #fromFirst(level: number): number {
    const gap = level - this.#first.total;
    if (gap > TOP_LEVEL) return 0;
    return gap <= 0 ? 1 : this.#passes[gap - 1];
  }

  #fromAll(level: number): number {
    return Math.min(1, this.#fromFirst(level) + (this.#later ? this.#later.#fromAll(level) : 0));
  }
}
