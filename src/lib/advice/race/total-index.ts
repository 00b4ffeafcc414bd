import { bankThreshold, type Rules } from '$lib/rules/rules';
import type { Contender } from '../question';
import { levelOf } from '../turn/grid';

/** A new floor means solving the race again, so it is lowered by this many levels at a time. */
const FLOOR_STEP = 40;

function penaltyLevels({ streak }: Rules): number {
  return levelOf(streak?.penalty ?? 0);
}

/** The lowest level that a race must tell apart: at least a penalty below everyone. */
export function floorOf(rules: Rules, players: readonly Contender[]): number {
  const penalty = rules.stopAtZero ? 0 : penaltyLevels(rules);
  const lowest = Math.min(-penalty, ...players.map(({ total }) => levelOf(total))) - penalty;
  return lowest < -2 * penalty ? Math.floor(lowest / FLOOR_STEP) * FLOOR_STEP : 0 - 2 * penalty;
}

/**
 * Numbers every total below the target, for the rows and columns of a table. The first few indexes
 * are for a player who is not yet in, at zero or some penalties below it. Then comes one for each
 * level, so banking always leads to a higher index.
 */
export class TotalIndex {
  /** The first index of a player who is in, and the first that is at the target. */
  readonly firstIn: number;
  readonly size: number;
  /** How many lengths a streak of farkles can have, which is 1 where streaks cost nothing. */
  readonly streaks: number;
  readonly #rules: Rules;
  readonly #floor: number;
  readonly #notInLevels: number[] = [];

  constructor(rules: Rules, floor: number) {
    const penalty = penaltyLevels(rules);
    this.#rules = rules;
    this.#floor = floor;
    if (bankThreshold(rules, false) > bankThreshold(rules, true)) {
      for (let level = 0; level >= floor; level -= penalty || Infinity) {
        this.#notInLevels.unshift(level);
      }
    }
    this.firstIn = this.#notInLevels.length;
    this.size = this.firstIn + levelOf(rules.target) - floor;
    this.streaks = rules.streak && penalty > 0 ? rules.streak.length : 1;
  }

  levelAt(index: number): number {
    return index < this.firstIn ? this.#notInLevels[index] : index - this.firstIn + this.#floor;
  }

  /** The index of a player who is in. */
  indexAt(level: number): number {
    return Math.max(level, this.#floor) - this.#floor + this.firstIn;
  }

  /** After a ruling, the total of a player who is not in may have no index. They then count as in. */
  indexOf({ total, isIn }: Pick<Contender, 'total' | 'isIn'>): number {
    const notIn = isIn ? -1 : this.#notInLevels.indexOf(levelOf(total));
    return notIn < 0 ? this.indexAt(levelOf(total)) : notIn;
  }

  streakOf({ streak }: Pick<Contender, 'streak'>): number {
    return Math.min(streak, this.streaks - 1);
  }

  /** The least level that may be banked from this total. */
  thresholdAt(index: number): number {
    return levelOf(bankThreshold(this.#rules, index >= this.firstIn));
  }

  /** The index that a player falls to when a farkle completes their streak. */
  penalised(index: number): number {
    const level = this.levelAt(index);
    const lowest = this.#rules.stopAtZero ? Math.min(0, level) : this.#floor;
    const after = Math.max(lowest, level - penaltyLevels(this.#rules));
    if (index >= this.firstIn) return this.indexAt(after);
    return this.#notInLevels.includes(after) ? this.#notInLevels.indexOf(after) : index;
  }
}
