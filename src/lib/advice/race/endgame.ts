import { throwTable, type ThrowTable } from '../turn/throw-table';
import { TurnPlan } from '../turn/turn-plan';
import type { Duel } from './duel';
import { styleOf, type Style } from './styles';

// Distances to the target, in average turns. Larger ones make the table more exact and slower.
/** The endgame is where the player who is up is this near, or their rival is. */
const OWN_REACH = 3.5;
const RIVAL_REACH = 2.5;
/** From further back than this, a fixed style is as good as any. */
const HOPELESS = 9;
/** Each of the rival's totals gets its own solution where both are this near. */
const NECK_AND_NECK = 1.5;
/** Without streaks there is time for more: wherever the two distances add up to no more than this. */
const BOTH_TOGETHER = 1.5 * OWN_REACH;

/** Elsewhere the rival's totals are grouped in buckets, this many for each doubling of distance. */
const BUCKETS = { ownFar: 1, rivalFar: 1.5, bothNear: 3 };
/** Without streaks there is time for this many times as many. */
const FINER_WITHOUT_STREAKS = 2;

/** How many levels past the target a turn is followed. */
const PAST = 45;
/** Plans come in sizes this many levels apart, so that a few can be reused for all the turns. */
const PLAN_SIZE_STEP = 10;

/**
 * The part of a duel that is close to the finish, where no fixed style is good enough and turns are
 * solved in full. Each solution is reused for a bucket of the rival's nearby totals.
 */
export class Endgame {
  readonly #duel: Duel;
  readonly #table: ThrowTable;
  readonly #plans = new Map<number, TurnPlan>();
  readonly #solved = new Map<number, Style[]>();

  constructor(duel: Duel) {
    this.#duel = duel;
    this.#table = throwTable(duel.rules);
  }

  /** This bucket's solutions, in a list that the caller fills if it is empty. Null before the endgame. */
  stylesAt(turnInRound: number, index: number, rival: number): Style[] | null {
    const { average, totals, turnsInRound } = this.#duel;
    const own = this.#toGo(index) / average;
    if (own > HOPELESS) return null;
    if (own > OWN_REACH && this.#toGo(rival) > RIVAL_REACH * average) return null;
    const key =
      (this.#bucket(own, this.#toGo(rival)) * totals.size + index) * turnsInRound + turnInRound;
    const styles = this.#solved.get(key) ?? [];
    if (styles.length === 0) this.#solved.set(key, styles);
    return styles;
  }

  /** Whether both are so near the target that a penalty changes how the turn is played. */
  isTight(index: number, rival: number): boolean {
    return Math.max(this.#toGo(index), this.#toGo(rival)) <= OWN_REACH * this.#duel.average;
  }

  /** The best turn from a total, given the rival's row of shares and what a farkle leaves. */
  solve(index: number, rivalRow: number, farkle: number): Style {
    const { totals, shares } = this.#duel;
    const threshold = totals.thresholdAt(index);
    const plan = this.#planTo(Math.max(this.#toGo(index), threshold) + PAST);
    const start = rivalRow + totals.size - this.#toGo(index);
    plan.bank.fill(0, 0, threshold);
    for (let level = threshold; level <= plan.top; level++) {
      plan.bank[level] = 1 - shares[start + level];
    }
    plan.solve(farkle);
    return styleOf(plan);
  }

  /** The further either has to go, the less the rival's exact total matters. */
  #bucket(own: number, rivalToGo: number): number {
    const { average, totals } = this.#duel;
    const theirs = rivalToGo / average;
    // With no streaks the table is far smaller, so there is time to solve more of it in full.
    const hasTime = totals.streaks === 1;
    const isExact = hasTime
      ? theirs <= RIVAL_REACH && own + theirs <= BOTH_TOGETHER
      : Math.max(own, theirs) <= NECK_AND_NECK;
    // A bucket of one total has a negative number, to keep it apart from the others.
    if (isExact) return -rivalToGo;
    const distance = own > OWN_REACH ? 'ownFar' : theirs > OWN_REACH ? 'rivalFar' : 'bothNear';
    const perDoubling = BUCKETS[distance] * (hasTime ? FINER_WITHOUT_STREAKS : 1);
    return Math.floor(Math.log2(1 + theirs) * perDoubling);
  }

  #toGo(index: number): number {
    const { totals } = this.#duel;
    return totals.levelAt(totals.size) - totals.levelAt(index);
  }

  #planTo(level: number): TurnPlan {
    const top = Math.ceil(level / PLAN_SIZE_STEP) * PLAN_SIZE_STEP;
    const plan = this.#plans.get(top) ?? new TurnPlan(this.#table, top);
    this.#plans.set(top, plan);
    return plan;
  }
}
