import { POINT_STEP, type Rules } from '$lib/rules/rules';
import type { TurnPosition } from '../question';
import { TOP_LEVEL, levelOf } from './grid';
import { finishableLevels, diceStatesOf, type DiceStates, type Move } from './dice-states';
import { leastBank, type TurnTerms, type TurnWorth } from './terms';

/** The best play of a turn for points, under any rules. */
export class FullPlan implements TurnWorth {
  readonly #rules: Rules;
  readonly #terms: TurnTerms;
  readonly #states: DiceStates;
  /** The last level of a turn: the limit, or the target under an exact finish. */
  readonly #top: number;
  readonly #isExact: boolean;
  readonly #mayBank: boolean[];
  /** By level and dice state: what a throw is worth from its scoring results alone, and with farkles. */
  readonly #scored: Float64Array;
  readonly #atRisk: Float64Array;

  constructor(rules: Rules, terms: TurnTerms) {
    const room = levelOf(terms.room ?? Infinity);
    this.#rules = rules;
    this.#terms = terms;
    this.#states = diceStatesOf(rules);
    this.#top = Math.min(room, TOP_LEVEL);
    this.#isExact = room <= TOP_LEVEL;
    this.#mayBank = this.#bankable();
    const { length } = this.#states.all;
    this.#scored = new Float64Array((this.#top + 1) * length);
    this.#atRisk = new Float64Array((this.#top + 1) * length);
    // Every keep gains points, so one pass downwards is exact.
    for (let level = this.#top; level >= 0; level--) {
      this.#states.all.forEach((state, index) => {
        const cell = level * length + index;
        this.#scored[cell] = state.throws.reduce(
          (sum, { chance, moves }) => sum + chance * this.#bestOf(level, moves),
          0,
        );
        this.#atRisk[cell] = this.#risked(cell, index, 0, terms.penalty);
      });
    }
  }

  bank({ points, mustRoll }: TurnPosition): number | null {
    const level = levelOf(points);
    return this.#mayBank[level] && (!mustRoll || level === this.#top) ? points : null;
  }

  roll(position: TurnPosition): number {
    const { points, free, misses = 0, opening } = position;
    const level = Math.min(levelOf(points), this.#top);
    const state = this.#states.indexOf(position);
    if (free) return this.#freeThrow(level, state);
    const penalty = (opening && this.#terms.firstThrow?.[opening]) ?? this.#terms.penalty;
    return this.#risked(level * this.#states.all.length + state, state, misses, penalty);
  }

  farkleChance(position: TurnPosition): number {
    return position.free ? 0 : this.#failing(this.#states.indexOf(position), position.misses ?? 0);
  }

  #bankable(): boolean[] {
    const top = this.#top;
    const least = levelOf(leastBank(this.#rules, this.#terms));
    const finishable =
      this.#isExact && this.#terms.avoidsDeadEnds ? finishableLevels(this.#rules, top) : null;
    // From a total that cannot be finished from, there is nothing left to avoid.
    const isDeadEnd = (level: number): boolean =>
      finishable !== null && finishable[top] && !finishable[top - level];
    return Array.from(
      { length: top + 1 },
      (_, level) => level > 0 && (level === top || (level >= least && !isDeadEnd(level))),
    );
  }

  /** The chance that these dice score in none of the tries that they have left. */
  #failing(state: number, misses: number): number {
    const isLastDie = this.#states.all[state].dice === 1;
    return (
      this.#states.all[state].blankChance ** (isLastDie ? this.#rules.lastDieTries - misses : 1)
    );
  }

  #risked(cell: number, state: number, misses: number, penalty: number): number {
    const failing = this.#failing(state, misses);
    return (
      (this.#scored[cell] / (1 - this.#states.all[state].blankChance)) * (1 - failing) -
      failing * penalty
    );
  }

  #freeThrow(level: number, state: number): number {
    const cell = level * this.#states.all.length + state;
    const afterBlank = Math.max(
      this.#atRisk[cell],
      this.#mayBank[level] ? level * POINT_STEP : -Infinity,
    );
    return this.#scored[cell] + this.#states.all[state].blankChance * afterBlank;
  }

  /** A throw whose every keep passes the target is a bust, which is worth nothing and costs nothing. */
  #bestOf(from: number, moves: Move[]): number {
    let best = -Infinity;
    for (const { gain, state, free, mustRoll, wins } of moves) {
      const level = from + gain;
      if (wins) return Math.min(level, TOP_LEVEL) * POINT_STEP;
      if (level > this.#top && this.#isExact) continue;
      if (level >= this.#top) return this.#top * POINT_STEP;
      const rolled = free
        ? this.#freeThrow(level, state)
        : this.#atRisk[level * this.#states.all.length + state];
      best = Math.max(
        best,
        rolled,
        this.#mayBank[level] && !mustRoll ? level * POINT_STEP : -Infinity,
      );
    }
    return best === -Infinity ? 0 : best;
  }
}
