import { POINT_STEP, bankThreshold, type Rules } from '$lib/rules/rules';
import type { Contender } from '../question';
import { levelOf } from '../turn/grid';
import { FARTHEST, OVERSHOOTS, type Chaser } from './chasers';
import { tiePartOf } from './duel-ending';

/** A lead this far past the target, in levels, is taken to stand. */
const LEADS = 220;
/** Where the opener plays again, others plan as if the opening total were a multiple of this. */
const ANCHOR = 12;
const FAINT = 1e-6;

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
  readonly #plans = new Map<number, Uint8Array[]>();

  constructor(rules: Rules, chasers: Chaser[], waiting: Contender[], openerPlays: boolean) {
    this.#rules = rules;
    this.#chasers = chasers;
    this.#waiting = waiting;
    this.#openerPlays = openerPlays;
  }

  /** The opener's share after banking this total, then that of each who waits. */
  shares(total: number): number[] {
    const opening = Math.min(levelOf(total - this.#rules.target), LEADS - 1);
    const order = this.#order(opening);
    const plan = this.#planFor(this.#openerPlays ? opening - (opening % ANCHOR) : 0);
    // By player, the chance that they hold each lead, and the same for anyone.
    const held = [new Float64Array(LEADS)];
    let leads = new Float64Array(LEADS);
    held[0][opening] = leads[opening] = 1;
    for (const [place, player] of order.entries()) {
      const taken = new Float64Array(LEADS);
      const next = new Float64Array(LEADS);
      for (let lead = opening; lead < LEADS; lead++) {
        const chance = leads[lead];
        const attempt = chance > FAINT ? this.#attempt(player, lead, plan[place][lead]) : null;
        const stands = 1 - (attempt ? spread(attempt, chance, taken) : 0);
        for (const own of held) own[lead] *= stands;
        next[lead] = chance * stands + taken[lead];
      }
      held.push(taken);
      leads = next;
    }
    const shares = held.map((own) => own.reduce((sum, each) => sum + each, 0));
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
    const stands = new Float64Array(LEADS).fill(1);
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

const CERTAIN = new Float64Array(LEADS).fill(1);

function expected({ first, chances, firstPart }: Attempt, worth: Float64Array): number {
  let sum = chances[0] * firstPart * worth[Math.min(first, LEADS - 1)];
  for (let past = 1; past < OVERSHOOTS; past++) {
    sum += chances[past] * worth[Math.min(first + past, LEADS - 1)];
  }
  return sum;
}

/** Adds the leads that an attempt takes to `taken`, and returns the chance that it takes one. */
function spread({ first, chances, firstPart }: Attempt, weight: number, taken: Float64Array): number {
  let sum = 0;
  for (let past = 0; past < OVERSHOOTS; past++) {
    const chance = past === 0 ? chances[0] * firstPart : chances[past];
    taken[Math.min(first + past, LEADS - 1)] += weight * chance;
    sum += chance;
  }
  return sum;
}
