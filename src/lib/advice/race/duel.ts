import type { Rules } from '$lib/rules/rules';
import type { Contender } from '../question';
import { levelOf } from '../turn/grid';
import { replyShares, type ByGap } from './duel-ending';
import type { TotalIndex } from './total-index';
import { STYLE_REACH } from './styles';

/** In levels past the target. Any larger lead counts as this one. */
const LARGEST_LEAD = 600;

/** It matters who plays first in a round (0) and who second (1) only where the round is finished. */
function turnsInRoundOf({ ending }: Rules): number {
  return ending === 'finishRound' ? 2 : 1;
}

export function cellsOf(rules: Rules, { size, streaks }: TotalIndex): number {
  return turnsInRoundOf(rules) * size * streaks ** 2 * (size + STYLE_REACH);
}

/** A game of two: the share of the win for whoever is up, at every pair of totals and streaks. */
export class Duel {
  readonly turnsInRound: number;
  /** A row has a share for each total of the rival's. It runs past the target, into the final round. */
  readonly shares: Float64Array;
  readonly #width: number;
  readonly #replies: Record<'in' | 'out', ByGap>;

  constructor(
    readonly rules: Rules,
    readonly totals: TotalIndex,
    /** The levels that a turn averages, which is the scale of a race under these rules. */
    readonly average: number,
  ) {
    const farthest = totals.size + LARGEST_LEAD;
    const whenIn = replyShares(rules, true, farthest);
    this.turnsInRound = turnsInRoundOf(rules);
    this.shares = new Float64Array(cellsOf(rules, totals));
    this.#width = totals.size + STYLE_REACH;
    this.#replies = {
      in: whenIn,
      out: totals.firstIn ? replyShares(rules, false, farthest) : whenIn,
    };
  }

  /** Where the row of the player who is up begins. */
  row(turnInRound: number, index: number, streak: number, otherStreak: number): number {
    const { size, streaks } = this.totals;
    return (
      (((turnInRound * size + index) * streaks + streak) * streaks + otherStreak) * this.#width
    );
  }

  /** The share of a player whose rival has just banked a level at or past the target. */
  reply(turnInRound: number, index: number, lead: number): number {
    const { rules, totals } = this;
    const isOwedTurn =
      rules.ending === 'finishRound' ? turnInRound === 1 : rules.ending !== 'atOnce';
    if (!isOwedTurn) return 0;
    return this.#replies[index < totals.firstIn ? 'out' : 'in'](lead - totals.levelAt(index));
  }

  /** `playsLater` is whether the player who is up has the later seat in a round. */
  share(up: Contender, other: Contender, playsLater: boolean): number {
    const { totals } = this;
    const turnInRound = playsLater ? this.turnsInRound - 1 : 0;
    const index = totals.indexOf(up);
    if (other.total >= this.rules.target)
      return this.reply(turnInRound, index, levelOf(other.total));
    const row = this.row(turnInRound, index, totals.streakOf(up), totals.streakOf(other));
    return this.shares[row + totals.indexOf(other)];
  }
}
