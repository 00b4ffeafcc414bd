import { POINT_STEP, bankThreshold, type Rules } from '$lib/rules/rules';
import type { Contender } from '../question';
import { levelOf } from '../turn/grid';
import { FARTHEST, OVERSHOOTS, type LastTurnStyle } from './last-turn-styles';
import { tiePartOf } from './duel-ending';
import { LARGEST_THRESHOLD } from './styles';

/** A lead this far past the target, in levels, is taken to stand. */
const SAFE_LEAD = 180;
/** The length of a list by lead, with room for the largest bank on top of the largest lead. */
const LENGTH = SAFE_LEAD + LARGEST_THRESHOLD + OVERSHOOTS;
/** Where the opener plays again, this many neighbouring opening totals share one choice of styles. */
const TOTALS_PER_PLAN = 8;
/** Beyond `NEAR` levels past the target, one total in `STRIDE` is followed and the rest interpolated. */
const NEAR = 40;
const STRIDE = 5;
/** A lead that is less likely than this is not worth following. */
const NEGLIGIBLE = 2e-5;

/** One player's try at one lead: the chances of ending on each level from `first` up. */
interface Attempt {
  first: number;
  chances: Float64Array;
  /** How much of the first chance counts, which is less than 1 where that level only ties. */
  firstPart: number;
}

/**
 * A quick estimate of the final round that a bank would open. Each player takes the best of a few
 * fixed styles, which is a hundred times quicker than solving their turn against every lead.
 * Leads and totals are in levels past the target.
 */
export class FinalRoundEstimate {
  readonly #rules: Rules;
  readonly #styles: LastTurnStyle[];
  readonly #waiting: Contender[];
  readonly #openerPlays: boolean;
  readonly #shares: number[][] = [];
  readonly #plans = new Map<number, Uint8Array[]>();

  constructor(rules: Rules, styles: LastTurnStyle[], waiting: Contender[], openerPlays: boolean) {
    this.#rules = rules;
    this.#styles = styles;
    this.#waiting = waiting;
    this.#openerPlays = openerPlays;
  }

  /** The opener's share after banking this total, then that of each waiting player. */
  shares(total: number): number[] {
    const opening = Math.min(levelOf(total - this.#rules.target), SAFE_LEAD - STRIDE);
    const past = opening > NEAR ? opening % STRIDE : 0;
    const below = this.#sharesAt(opening - past);
    if (past === 0) return below;
    const above = this.#sharesAt(opening - past + STRIDE);
    return below.map((share, index) => share + ((above[index] - share) * past) / STRIDE);
  }

  #sharesAt(opening: number): number[] {
    return (this.#shares[opening] ??= this.#follow(opening));
  }

  /** Follows the lead through the round, from the opener's total. */
  #follow(opening: number): number[] {
    const order = this.#order(opening);
    const shift = this.#openerPlays ? opening % (opening > NEAR ? NEAR : TOTALS_PER_PLAN) : 0;
    const plan = this.#planFor(this.#openerPlays ? opening - shift : 0);
    // By player, the chance that they hold each lead, and the same for anyone.
    const held = [new Float64Array(LENGTH)];
    let leads = new Float64Array(LENGTH);
    held[0][opening] = leads[opening] = 1;
    for (const [index, player] of order.entries()) {
      const taken = new Float64Array(LENGTH);
      const next = new Float64Array(LENGTH);
      for (let lead = opening; lead < LENGTH; lead++) {
        const chance = leads[lead];
        const attempt =
          chance > NEGLIGIBLE && lead < SAFE_LEAD
            ? this.#attempt(player, lead, plan[index][lead - shift])
            : null;
        const stands = attempt ? 1 - spread(attempt, chance, taken) : 1;
        if (attempt) for (const own of held) own[lead] *= stands;
        next[lead] = chance * stands + taken[lead];
      }
      held.push(taken);
      leads = next;
    }
    const shares = held.map(totalOf);
    if (this.#openerPlays) shares[0] += shares.pop() ?? 0;
    return shares;
  }

  #order(opening: number): Contender[] {
    const total = this.#rules.target + opening * POINT_STEP;
    const opener = { total, isIn: true, streak: 0, since: 0 };
    return this.#openerPlays ? [...this.#waiting, opener] : this.#waiting;
  }

  #attempt({ total, isIn }: Contender, lead: number, style: number): Attempt | null {
    const rules = this.#rules;
    const tiePart = tiePartOf(rules);
    const gap = lead + levelOf(rules.target - total);
    const needs = Math.max(tiePart ? gap : gap + 1, levelOf(bankThreshold(rules, isIn)));
    if (needs > FARTHEST) return null;
    const chances = this.#styles[style][needs];
    return { first: lead + needs - gap, chances, firstPart: needs === gap ? tiePart : 1 };
  }

  /** By player and lead, the best style. It is found from the last player back. */
  #planFor(opening: number): Uint8Array[] {
    const known = this.#plans.get(opening);
    if (known) return known;
    const stands = new Float64Array(LENGTH).fill(1);
    const plan = this.#order(opening)
      .toReversed()
      .map((player) => this.#planTurn(player, opening, stands))
      .reverse();
    this.#plans.set(opening, plan);
    return plan;
  }

  /** `stands` holds the chance that each lead outlasts the later players. This adds one more to them. */
  #planTurn(player: Contender, from: number, stands: Float64Array): Uint8Array {
    const chosen = new Uint8Array(SAFE_LEAD);
    let style = 0;
    for (let lead = from; lead < SAFE_LEAD; lead++) {
      const worth = (each: number): number => {
        const attempt = each in this.#styles ? this.#attempt(player, lead, each) : null;
        return attempt ? expected(attempt, stands) : 0;
      };
      // The best style changes little from one lead to the next.
      let best = worth(style);
      for (const step of [1, -1]) {
        for (let next = worth(style + step); next > best; next = worth(style + step)) {
          best = next;
          style += step;
        }
      }
      chosen[lead] = style;
      const attempt = this.#attempt(player, lead, style);
      if (attempt) stands[lead] *= 1 - expected(attempt, CERTAIN);
    }
    return chosen;
  }
}

const CERTAIN = new Float64Array(LENGTH).fill(1);

function totalOf(chances: Float64Array): number {
  let sum = 0;
  for (let lead = 0; lead < LENGTH; lead++) sum += chances[lead];
  return sum;
}

function expected({ first, chances, firstPart }: Attempt, worth: Float64Array): number {
  let sum = chances[0] * firstPart * worth[first];
  for (let past = 1; past < OVERSHOOTS; past++) {
    sum += chances[past] * worth[first + past];
  }
  return sum;
}

/** Adds the leads that an attempt takes to `taken`, and returns the chance that it takes one. */
function spread(
  { first, chances, firstPart }: Attempt,
  weight: number,
  taken: Float64Array,
): number {
  let sum = 0;
  for (let past = 0; past < OVERSHOOTS; past++) {
    const chance = past === 0 ? chances[0] * firstPart : chances[past];
    taken[first + past] += weight * chance;
    sum += chance;
  }
  return sum;
}
