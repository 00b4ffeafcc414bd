import { bankThreshold, type Rules } from '$lib/rules/rules';
import type { Contender } from '../question';
import { levelOf } from '../turn/grid';

/** A floor is lowered by this many levels at once, so that it seldom has to be. */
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
 * Every standing below the target, as rungs. The first few are for a player who is not yet in, at
 * zero or some penalties below it. Then comes one for each level, so a bank only ever climbs.
 */
export class Ladder {
  /** How many rungs are for one who is not in, and how many there are below the target. */
  readonly outs: number;
  readonly size: number;
  /** How many lengths of streak differ. */
  readonly streaks: number;
  readonly #rules: Rules;
  readonly #floor: number;
  readonly #outLevels: number[] = [];

  constructor(rules: Rules, floor: number) {
    const penalty = penaltyLevels(rules);
    this.#rules = rules;
    this.#floor = floor;
    if (bankThreshold(rules, false) > bankThreshold(rules, true)) {
      for (let level = 0; level >= floor; level -= penalty || Infinity) {
        this.#outLevels.unshift(level);
      }
    }
    this.outs = this.#outLevels.length;
    this.size = this.outs + levelOf(rules.target) - floor;
    this.streaks = rules.streak && penalty > 0 ? rules.streak.length : 1;
  }

  levelAt(rung: number): number {
    return rung < this.outs ? this.#outLevels[rung] : rung - this.outs + this.#floor;
  }

  /** The rung of one who is in. */
  rungAt(level: number): number {
    return Math.max(level, this.#floor) - this.#floor + this.outs;
  }

  /** Only a ruling gives one who is not in any other total, and they then count as in. */
  rungOf({ total, isIn }: Pick<Contender, 'total' | 'isIn'>): number {
    const out = isIn ? -1 : this.#outLevels.indexOf(levelOf(total));
    return out < 0 ? this.rungAt(levelOf(total)) : out;
  }

  streakOf({ streak }: Pick<Contender, 'streak'>): number {
    return Math.min(streak, this.streaks - 1);
  }

  /** The least level that may be banked from a rung. */
  thresholdAt(rung: number): number {
    return levelOf(bankThreshold(this.#rules, rung >= this.outs));
  }

  /** Where the farkle that completes a streak leads. */
  penalised(rung: number): number {
    const level = this.levelAt(rung);
    const lowest = this.#rules.stopAtZero ? Math.min(0, level) : this.#floor;
    const after = Math.max(lowest, level - penaltyLevels(this.#rules));
    if (rung >= this.outs) return this.rungAt(after);
    return this.#outLevels.includes(after) ? this.#outLevels.indexOf(after) : rung;
  }
}
