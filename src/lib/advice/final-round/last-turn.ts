import type { TieRule } from '$lib/rules/rules';
import { COLUMNS, TOP_LEVEL } from '../turn/grid';
import type { ThrowTable } from '../turn/throw-table';
import { TurnPlan, prefersBank } from '../turn/turn-plan';
import { approach, type Ahead, type Approach } from './approach';
import { chase } from './chase';
import {
  NO_LEAD,
  leadAfter,
  withoutFalseCertainty,
  newLead,
  splitLead,
  type LeadAfter,
  type Lead,
} from './lead';
import { addPayoff, expectedPayoffs, type Payoff } from './payoffs';
import { LeadBounds, type WaitingPlayer } from './lead-bounds';

export interface SolvedTurn {
  plan: TurnPlan;
  payoffs: Float64Array;
}

/**
 * One player's turn in the final round, linked to the turn after it. Shares are listed as: the
 * holders of the lead together, this player, then each later player.
 */
export class LastTurn {
  readonly bounds: LeadBounds;
  readonly width: number;
  readonly #shares = new Map<string, Payoff>();
  /** By gap, the approach of a player who would not bank a tie, however many hold the lead. */
  readonly #untied = new Map<number, Approach>();
  #ahead: Ahead | undefined;
  /** Every new lead from this level up is solved. */
  #preparedFrom: number;

  constructor(
    readonly table: ThrowTable,
    readonly ties: TieRule,
    readonly player: WaitingPlayer,
    readonly next: LastTurn | null,
  ) {
    this.bounds = new LeadBounds(table, player, next?.bounds ?? null);
    this.width = (next?.width ?? 1) + 1;
    this.#preparedFrom = this.bounds.horizon + 1;
  }

  /** Solves this turn and the later ones against each lead from a level up, and yields after each. */
  *prepare(level: number): Generator<void> {
    if (this.next) yield* this.next.prepare(level);
    while (this.#preparedFrom > Math.max(level, this.bounds.floor)) {
      this.shares(newLead(--this.#preparedFrom));
      yield;
    }
  }

  afterBank(lead: Lead, level: number): Payoff {
    return this.#after(leadAfter(this.ties, lead, this.player.total + level));
  }

  /** The shares of the win when this turn starts against a lead. */
  shares(lead: Lead): Payoff {
    const { floor, horizon, ceiling } = this.bounds;
    if (lead.level < floor) lead = NO_LEAD;
    else if (lead.level > horizon) lead = newLead(lead.level > ceiling ? ceiling + 1 : horizon);
    const key = `${lead.level} ${lead.holders} ${lead.since}`;
    let shares = this.#shares.get(key);
    if (!shares) {
      shares = withoutFalseCertainty(this.#solveShares(lead));
      this.#shares.set(key, shares);
    }
    return shares;
  }

  /** Every position of the turn against one lead, with no short cut in this turn itself. */
  solveWhole(lead: Lead): SolvedTurn {
    const { farkled, farkledSince } = this.player;
    return this.#solve(lead, this.#after(leadAfter(this.ties, lead, farkled, farkledSince)));
  }

  #solve(lead: Lead, onFarkle: Payoff, top = TOP_LEVEL): SolvedTurn {
    const { total, threshold } = this.player;
    const banking = (level: number): LeadAfter => leadAfter(this.ties, lead, total + level);
    const plan = new TurnPlan(this.table, top);
    for (let level = threshold; level <= top; level++) {
      plan.bank[level] = this.#ownShare(banking(level));
    }
    plan.solve(onFarkle[1]);
    const onBank = (level: number): Payoff => this.#after(banking(level));
    return { plan, payoffs: expectedPayoffs(plan, onBank, onFarkle) };
  }

  #solveShares(lead: Lead): number[] {
    const gap = lead.level - this.player.total;
    if (lead.level <= this.player.farkled || gap === TOP_LEVEL) {
      return this.#atStart(this.solveWhole(lead).payoffs);
    }
    const stands = this.#after({ lead, part: 0 });
    if (gap > TOP_LEVEL) return stands;
    const tie = leadAfter(this.ties, lead, lead.level);
    const { ties, payoff } = this.#approach(gap, tie, 1 - stands[0]);
    const shares = [0, ...payoff.slice(1)];
    addPayoff(shares, payoff[0], stands);
    if (ties > 0) addPayoff(shares, ties, this.#after(tie));
    return shares;
  }

  #approach(gap: number, tie: LeadAfter, laterChance: number): Approach {
    const { table, player } = this;
    // Any total that may be banked is past the lead.
    if (gap < player.threshold) return { ties: 0, payoff: this.#atStart(this.#past().payoffs) };
    if (this.bounds.isPlainChase(tie.lead.level, laterChance)) return this.#chase(gap, tie);

    const ahead = this.#past();
    const row = gap * COLUMNS;
    const leastRoll = Math.min(...ahead.roll.subarray(row, row + table.dice + 1));
    if (prefersBank(tie.part, leastRoll) && prefersBank(this.#ownShare(tie), leastRoll)) {
      return approach(table, ahead, gap, this.#ownShare(tie));
    }
    if (!this.#untied.has(gap)) this.#untied.set(gap, approach(table, ahead, gap, 0));
    return this.#untied.get(gap)!;
  }

  #chase(gap: number, tie: LeadAfter): Approach {
    const { passes, ties } = chase(this.table, tie.part);
    const passed = this.#after({ lead: newLead(tie.lead.level + 1), part: 1 });
    const payoff = passed.map((share) => share * passes[gap]);
    payoff[0] = Math.max(0, 1 - passes[gap] - ties[gap]);
    return { ties: ties[gap], payoff };
  }

  #past(): Ahead {
    if (this.#ahead) return this.#ahead;
    const { table, player, width } = this;
    const farkle = Array.from({ length: width }, (_, index) => (index === 0 ? 1 : 0));
    // No approach lands further up than this, and beyond it every total is worth the same.
    const furthest = Math.max(this.bounds.horizon - player.total, player.threshold);
    const top = Math.min(furthest + table.longestMove + 1, TOP_LEVEL);
    const { plan, payoffs } = this.#solve(NO_LEAD, farkle, top);
    this.#ahead = { value: plan.value, roll: plan.roll, payoffs, width };
    return this.#ahead;
  }

  #atStart(payoffs: Float64Array): number[] {
    const start = this.table.dice * this.width;
    return [...payoffs.subarray(start, start + this.width)];
  }

  #after({ lead, part }: LeadAfter): number[] {
    return splitLead(this.next?.shares(lead) ?? [1], part);
  }

  #ownShare({ lead, part }: LeadAfter): number {
    return part && part * (this.next?.shares(lead)[0] ?? 1);
  }
}
