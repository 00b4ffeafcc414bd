import { POINT_STEP, bankThreshold, type Rules } from '$lib/rules/rules';
import type { Contender } from '../question';
import { levelOf } from '../turn/grid';
import { FARTHEST, OVERSHOOTS, type Chaser } from './chasers';
import { tiePartOf } from './duel-ending';
import { LARGEST_THRESHOLD } from './styles';

/** A lead this far past the target, in levels, is taken to stand. */
const LEADS = 180;
const ROOM = LEADS + LARGEST_THRESHOLD + OVERSHOOTS;
/** Where the opener plays again, one plan serves this many opening totals, moved along with them. */
const ANCHOR = 8;
/** Further past the target than this, shares change slowly, and only some totals are followed. */
const NEAR = 40;
const STRIDE = 5;
/** A lead that is less likely than this is not worth following. */
const FAINT = 2e-5;

/** How one player meets one lead: the chances of banking each level from `first` up. */
interface Attempt {
  first: number;
  chances: Float64Array;
  /** The part of the first of them that takes the lead. */
  firstPart: number;
}

/**
 * A quick estimate of the final round that a bank would open. Each player takes the best of a few
 * ways to chase, which is a hundred times quicker than solving their turn against every lead.
 * Leads and totals are in levels past the target.
 */
export class LastRound {
  readonly #rules: Rules;
  readonly #chasers: Chaser[];
  readonly #waiting: Contender[];
  readonly #openerPlays: boolean;
  readonly #shares: number[][] = [];
  readonly #plans = new Map<number, Uint8Array[]>();

  constructor(rules: Rules, chasers: Chaser[], waiting: Contender[], openerPlays: boolean) {
    this.#rules = rules;
    this.#chasers = chasers;
    this.#waiting = waiting;
    this.#openerPlays = openerPlays;
  }

  /** The opener's share after banking this total, then that of each who waits. */
  shares(total: number): number[] {
    const opening = Math.min(levelOf(total - this.#rules.target), LEADS - STRIDE);
    const past = opening > NEAR ? opening % STRIDE : 0;
    const below = this.#sharesAt(opening - past);
    if (past === 0) return below;
    const above = this.#sharesAt(opening - past + STRIDE);
    return below.map((share, place) => share + ((above[place] - share) * past) / STRIDE);
  }

  #sharesAt(opening: number): number[] {
    return (this.#shares[opening] ??= this.#follow(opening));
  }

  /** Follows the lead through the round, from the opener's total. */
  #follow(opening: number): number[] {
    const order = this.#order(opening);
    const shift = this.#openerPlays ? opening % (opening > NEAR ? NEAR : ANCHOR) : 0;
    const plan = this.#planFor(this.#openerPlays ? opening - shift : 0);
    // By player, the chance that they hold each lead, and the same for anyone.
    const held = [new Float64Array(ROOM)];
    let leads = new Float64Array(ROOM);
    held[0][opening] = leads[opening] = 1;
    for (const [place, player] of order.entries()) {
      const taken = new Float64Array(ROOM);
      const next = new Float64Array(ROOM);
      for (let lead = opening; lead < ROOM; lead++) {
        const chance = leads[lead];
        const attempt =
          chance > FAINT && lead < LEADS
            ? this.#attempt(player, lead, plan[place][lead - shift])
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

  #attempt({ total, isIn }: Contender, lead: number, way: number): Attempt | null {
    const rules = this.#rules;
    const tiePart = tiePartOf(rules);
    const gap = lead + levelOf(rules.target - total);
    const needs = Math.max(tiePart ? gap : gap + 1, levelOf(bankThreshold(rules, isIn)));
    if (needs > FARTHEST) return null;
    const chances = this.#chasers[way][needs];
    return { first: lead + needs - gap, chances, firstPart: needs === gap ? tiePart : 1 };
  }

  /** By player and lead, the best way to chase. It is found from the last player back. */
  #planFor(opening: number): Uint8Array[] {
    const known = this.#plans.get(opening);
    if (known) return known;
    const stands = new Float64Array(ROOM).fill(1);
    const plan = this.#order(opening)
      .toReversed()
      .map((player) => this.#planTurn(player, opening, stands))
      .reverse();
    this.#plans.set(opening, plan);
    return plan;
  }

  /** `stands` is the chance that each lead outlasts the later players, and then this one too. */
  #planTurn(player: Contender, from: number, stands: Float64Array): Uint8Array {
    const ways = new Uint8Array(LEADS);
    let way = 0;
    for (let lead = from; lead < LEADS; lead++) {
      const worth = (each: number): number => {
        const attempt = each in this.#chasers ? this.#attempt(player, lead, each) : null;
        return attempt ? expected(attempt, stands) : 0;
      };
      // The best way changes little from one lead to the next.
      let best = worth(way);
      for (const step of [1, -1]) {
        for (let next = worth(way + step); next > best; next = worth(way + step)) {
          best = next;
          way += step;
        }
      }
      ways[lead] = way;
      const attempt = this.#attempt(player, lead, way);
      if (attempt) stands[lead] *= 1 - expected(attempt, CERTAIN);
    }
    return ways;
  }
}

const CERTAIN = new Float64Array(ROOM).fill(1);

function totalOf(chances: Float64Array): number {
  let sum = 0;
  for (let lead = 0; lead < ROOM; lead++) sum += chances[lead];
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
