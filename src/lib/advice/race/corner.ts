import { throwTable, type ThrowTable } from '../turn/throw-table';
import { TurnPlan } from '../turn/turn-plan';
import type { Duel } from './duel';
import { styleOf, type Style } from './styles';

/** In average turns: how near the target the player who is up, or else their rival, must be. */
const OWN_REACH = 3.5;
const RIVAL_REACH = 2.5;
/** Within this both are neck and neck. From beyond the other, no turn is worth planning for. */
const NECK_AND_NECK = 1.5;
const HOPELESS = 9;
/** How many levels past the target such a turn is followed. */
const PAST = 45;

/**
 * The corner of a duel that is close to the finish, where no fixed style will do and turns are
 * solved in full. Each solution also serves for a stretch of the rival's next few totals.
 */
export class Corner {
  readonly #duel: Duel;
  readonly #table: ThrowTable;
  readonly #plans = new Map<number, TurnPlan>();
  readonly #solved = new Map<number, Style[]>();

  constructor(duel: Duel) {
    this.#duel = duel;
    this.#table = throwTable(duel.rules);
  }

  /** The styles of this stretch, which has none until they are added; null outside the corner. */
  stylesAt(side: number, rung: number, rival: number): Style[] | null {
    const { average, ladder } = this.#duel;
    const own = this.#toGo(rung) / average;
    if (own > HOPELESS) return null;
    if (own > OWN_REACH && this.#toGo(rival) > RIVAL_REACH * average) return null;
    const key = (this.#stretch(own, this.#toGo(rival)) * ladder.size + rung) * 2 + side;
    const styles = this.#solved.get(key) ?? [];
    if (styles.length === 0) this.#solved.set(key, styles);
    return styles;
  }

  /** Whether both are so near the target that a penalty changes how the turn is played. */
  isTight(rung: number, rival: number): boolean {
    return Math.max(this.#toGo(rung), this.#toGo(rival)) <= OWN_REACH * this.#duel.average;
  }

  /** The best turn from a rung, given the rival's row of shares and what a farkle leaves. */
  solve(rung: number, rivalRow: number, farkle: number): Style {
    const { ladder, shares } = this.#duel;
    const threshold = ladder.thresholdAt(rung);
    const plan = this.#planTo(Math.max(this.#toGo(rung), threshold) + PAST);
    const start = rivalRow + ladder.size - this.#toGo(rung);
    plan.bank.fill(0, 0, threshold);
    for (let level = threshold; level <= plan.top; level++) {
      plan.bank[level] = 1 - shares[start + level];
    }
    plan.solve(farkle);
    return styleOf(plan);
  }

  /** The further either has to go, the less the rival's exact total matters. */
  #stretch(own: number, rivalToGo: number): number {
    const { average, ladder } = this.#duel;
    const theirs = rivalToGo / average;
    // With no streaks there are far fewer standings, and so time to solve more of them in full.
    const hasTime = ladder.streaks === 1;
    const isExact = hasTime
      ? theirs <= RIVAL_REACH && own + theirs <= 1.5 * OWN_REACH
      : Math.max(own, theirs) <= NECK_AND_NECK;
    if (isExact) return -rivalToGo;
    const fineness = (own > OWN_REACH ? 1 : theirs > OWN_REACH ? 1.5 : 3) * (hasTime ? 2 : 1);
    return Math.floor(Math.log2(1 + theirs) * fineness);
  }

  #toGo(rung: number): number {
    const { ladder } = this.#duel;
    return ladder.levelAt(ladder.size) - ladder.levelAt(rung);
  }

  #planTo(level: number): TurnPlan {
    const top = Math.ceil(level / 10) * 10;
    const plan = this.#plans.get(top) ?? new TurnPlan(this.#table, top);
    this.#plans.set(top, plan);
    return plan;
  }
}
