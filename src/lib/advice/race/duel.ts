import type { Rules } from '$lib/rules/rules';
import type { Contender } from '../question';
import { levelOf } from '../turn/grid';
import { replyShares, type ByGap } from './duel-ending';
import type { Ladder } from './ladder';
import { STYLE_REACH } from './styles';

/** How far past the target a bank is told apart from a larger one. */
const LARGEST_LEAD = 600;

/** Where a round is finished, the earlier of two seats is side 0 and the later is side 1. */
export function sidesOf({ ending }: Rules): number {
  return ending === 'finishRound' ? 2 : 1;
}

export function cellsOf(rules: Rules, { size, streaks }: Ladder): number {
  return sidesOf(rules) * size * streaks ** 2 * (size + STYLE_REACH);
}

/** A game of two: the share of the win for whoever is up, at every pair of standings. */
export class Duel {
  readonly sides: number;
  /** Rows by the other player's rung. Each runs on past the target, into the final round. */
  readonly shares: Float64Array;
  readonly #width: number;
  readonly #replies: Record<'in' | 'out', ByGap>;

  constructor(
    readonly rules: Rules,
    readonly ladder: Ladder,
    /** The levels that a turn averages, which is the scale of a race under these rules. */
    readonly average: number,
  ) {
    const farthest = ladder.size + LARGEST_LEAD;
    const whenIn = replyShares(rules, true, farthest);
    this.sides = sidesOf(rules);
    this.shares = new Float64Array(cellsOf(rules, ladder));
    this.#width = ladder.size + STYLE_REACH;
    this.#replies = { in: whenIn, out: ladder.outs ? replyShares(rules, false, farthest) : whenIn };
  }

  /** Where the row of the player who is up begins. */
  row(side: number, rung: number, streak: number, otherStreak: number): number {
    const { size, streaks } = this.ladder;
    return (((side * size + rung) * streaks + streak) * streaks + otherStreak) * this.#width;
  }

  /** The share of one whose rival has just banked a level at or past the target. */
  reply(side: number, rung: number, lead: number): number {
    const { rules, ladder } = this;
    const isOwedTurn = rules.ending === 'finishRound' ? side === 1 : rules.ending !== 'atOnce';
    if (!isOwedTurn) return 0;
    return this.#replies[rung < ladder.outs ? 'out' : 'in'](lead - ladder.levelAt(rung));
  }

  /** `playsLater` is whether the player who is up has the later seat in a round. */
  share(up: Contender, other: Contender, playsLater: boolean): number {
    const { ladder } = this;
    const side = playsLater ? this.sides - 1 : 0;
    const rung = ladder.rungOf(up);
    if (other.total >= this.rules.target) return this.reply(side, rung, levelOf(other.total));
    const row = this.row(side, rung, ladder.streakOf(up), ladder.streakOf(other));
    return this.shares[row + ladder.rungOf(other)];
  }
}
