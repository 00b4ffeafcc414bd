import type { Rules } from '$lib/rules/rules';
import { throwTable } from '../turn/throw-table';
import { Endgame } from './endgame';
import { Duel } from './duel';
import type { TotalIndex } from './total-index';
import { STYLE_REACH, averageTurn, fixedStyles, type StyleUse, type Style } from './styles';

/** In average turns: how far back from the target the extra sweeps of the endgame go. */
const ENDGAME_SWEEP = 7;
/** Shares that depend on each other are worked out again until they move less than this. */
const SETTLED = 1e-10;
const MOST_PASSES = 200;
/** Room for all the fixed styles, and for the turns that are solved in full. */
const MOST_STYLES = 16;
/** Keeps the odds of a share of 0 or 1 finite. */
const NEVER_SURE = 1e-12;

// The first guess at a share is a logistic curve. The sweeps correct it, so it need only be
// roughly right.
/** How much a lead of one average turn raises the log odds, with one turn left. */
const GUESS_STEEPNESS = 1.4;
/** The turns' worth of luck that two players still have to come when both are at the target. */
const GUESS_CLOSING_TURNS = 4;

/** One pass over the table, from the target down to the index `lowest`. A rough one uses few styles. */
interface Sweep {
  lowest: number;
  isRough: boolean;
}

function oddsOf(share: number): number {
  return (share + NEVER_SURE) / (1 - share + NEVER_SURE);
}

/** One of the two players at a pair of totals, with the styles that they choose among. */
class Mover {
  turnInRound = 0;
  index = 0;
  /** The index that a streak's penalty would take them to. */
  penalised = 0;
  /** How many styles they have, and the chance of a farkle in each. */
  count = 0;
  readonly farkles = new Float64Array(MOST_STYLES);
  /** By the rival's streak, then by style: the share of the win that comes from banking. */
  readonly banked: Float64Array;

  constructor(streaks: number) {
    this.banked = new Float64Array(streaks * MOST_STYLES);
  }
}

class Solver {
  readonly duel: Duel;
  readonly #totals: TotalIndex;
  readonly #endgame: Endgame;
  readonly #stylesIn: Record<StyleUse, Style[]>;
  readonly #stylesOut: Record<StyleUse, Style[]>;
  readonly #first: Mover;
  readonly #second: Mover;
  /** The shares as the sweep before left them, or at first a rough guess. */
  #before: Float64Array | null = null;

  constructor(rules: Rules, totals: TotalIndex) {
    const table = throwTable(rules);
    const threshold = totals.thresholdAt(totals.firstIn);
    const average = averageTurn(table, threshold);
    this.#totals = totals;
    this.duel = new Duel(rules, totals, average);
    this.#endgame = new Endgame(this.duel);
    this.#stylesIn = fixedStyles(table, threshold, average);
    this.#stylesOut = totals.firstIn
      ? fixedStyles(table, totals.thresholdAt(0), average)
      : this.#stylesIn;
    this.#first = new Mover(totals.streaks);
    this.#second = new Mover(totals.streaks);
  }

  /** Fills one total's rows: past the target with the final round, and below it with a guess. */
  begin(index: number): void {
    const { duel } = this;
    const totals = this.#totals;
    const own = totals.levelAt(index);
    for (let turnInRound = 0; turnInRound < duel.turnsInRound; turnInRound++) {
      const row = duel.row(turnInRound, index, 0, 0);
      for (let rival = 0; rival < totals.size + STYLE_REACH; rival++) {
        const theirs = totals.levelAt(rival);
        duel.shares[row + rival] =
          rival < totals.size ? this.#guess(own, theirs) : duel.reply(turnInRound, index, theirs);
      }
      for (let streak = 1; streak < totals.streaks; streak++) {
        duel.shares.copyWithin(
          duel.row(turnInRound, index, streak, 0),
          row,
          duel.row(turnInRound, index, 0, 1),
        );
      }
    }
  }

  beginSweep(): void {
    if (this.#totals.streaks === 1) return;
    this.#before ??= new Float64Array(this.duel.shares.length);
    this.#before.set(this.duel.shares);
  }

  /** Solves one total against itself and each lower one. Every bank leads to a pair that is done. */
  solveTotal(index: number, { lowest, isRough }: Sweep): void {
    const { turnsInRound } = this.duel;
    const first = this.#first;
    const second = this.#second;
    for (let rival = index; rival >= lowest; rival--) {
      for (let turnInRound = 0; turnInRound < turnsInRound; turnInRound++) {
        this.#setUp(first, turnInRound, index);
        this.#setUp(second, turnsInRound - 1 - turnInRound, rival);
        const solvedFirst = isRough
          ? null
          : this.#endgame.stylesAt(first.turnInRound, index, rival);
        const solvedSecond = isRough
          ? null
          : this.#endgame.stylesAt(second.turnInRound, rival, index);
        this.#weighStyles(first, second, solvedFirst, isRough);
        this.#weighStyles(second, first, solvedSecond, isRough);
        this.#solveShares();
        if (solvedFirst?.length !== 0 && solvedSecond?.length !== 0) continue;
        // What a farkle leaves is now known nearly enough to solve the turn in full.
        if (solvedFirst?.length === 0) solvedFirst.push(...this.#solveInFull(first, second));
        if (solvedSecond?.length === 0) solvedSecond.push(...this.#solveInFull(second, first));
        this.#weighStyles(first, second, solvedFirst, isRough);
        this.#weighStyles(second, first, solvedSecond, isRough);
        this.#solveShares();
      }
    }
  }

  /** A lead counts for more as the turns that are left get fewer. */
  #guess(own: number, theirs: number): number {
    const { totals, average } = this.duel;
    const target = totals.levelAt(totals.size);
    const turnsLeft = (2 * target - own - theirs) / average + GUESS_CLOSING_TURNS;
    return 1 / (1 + Math.exp((GUESS_STEEPNESS * (theirs - own)) / average / Math.sqrt(turnsLeft)));
  }

  #setUp(mover: Mover, turnInRound: number, index: number): void {
    mover.turnInRound = turnInRound;
    mover.index = index;
    mover.penalised = this.#totals.streaks > 1 ? this.#totals.penalised(index) : index;
  }

  #weighStyles(mover: Mover, rival: Mover, solved: Style[] | null, isRough: boolean): void {
    const totals = this.#totals;
    const fixed = mover.index < totals.firstIn ? this.#stylesOut : this.#stylesIn;
    const isAhead = totals.levelAt(mover.index) >= totals.levelAt(rival.index);
    const use = isAhead ? 'ahead' : 'behind';
    const suitable = fixed[isRough ? 'rough' : solved ? 'any' : use];
    mover.count = 0;
    for (const style of suitable) this.#weigh(mover, rival, style);
    if (solved) for (const style of solved) this.#weigh(mover, rival, style);
  }

  /** Most time is spent here. */
  #weigh(mover: Mover, rival: Mover, { farkle, levels, chances }: Style): void {
    const { duel } = this;
    const { shares, totals } = duel;
    const start = totals.indexAt(totals.levelAt(mover.index));
    for (let streak = 0; streak < totals.streaks; streak++) {
      const row = duel.row(rival.turnInRound, rival.index, streak, 0) + start;
      let lost = 0;
      for (let each = 0; each < levels.length; each++) {
        lost += chances[each] * shares[(row + levels[each]) | 0];
      }
      mover.banked[streak * MOST_STYLES + mover.count] = 1 - farkle - lost;
    }
    mover.farkles[mover.count++] = farkle;
  }

  /** The turn solved in full, and where the finish is tight also with a penalty at risk. */
  #solveInFull(mover: Mover, rival: Mover): Style[] {
    const row = this.duel.row(rival.turnInRound, rival.index, 0, 0);
    const last = this.#endgame.isTight(mover.index, rival.index) ? this.#totals.streaks - 1 : 0;
    return [...new Set([0, last])].map((streak) =>
      this.#endgame.solve(mover.index, row, this.#afterFarkle(mover, streak, rival, 0)),
    );
  }

  /** A farkle hands the same totals to the rival, so the two players' shares depend on each other. */
  #solveShares(): void {
    const first = this.#first;
    const second = this.#second;
    const last = this.#totals.streaks - 1;
    const isLoop = first.penalised === first.index || second.penalised === second.index;
    for (
      let passes = isLoop ? MOST_PASSES : 1, moved = 1;
      passes > 0 && moved > SETTLED;
      passes--
    ) {
      moved = 0;
      for (let both = 2 * last; both >= 0; both--) {
        for (let streak = Math.max(0, both - last); streak <= Math.min(both, last); streak++) {
          moved += this.#choose(first, streak, second, both - streak);
          moved += this.#choose(second, streak, first, both - streak);
        }
      }
    }
  }

  /** Stores what the best style is worth, and returns how far that moved the share. */
  #choose(mover: Mover, streak: number, rival: Mover, rivalStreak: number): number {
    const { count, farkles, banked } = mover;
    const { shares } = this.duel;
    const farkled = this.#afterFarkle(mover, streak, rival, rivalStreak);
    let best = 0;
    for (let style = 0; style < count; style++) {
      const share = banked[rivalStreak * MOST_STYLES + style] + farkles[style] * farkled;
      if (share > best) best = share;
    }
    const cell = this.duel.row(mover.turnInRound, mover.index, streak, rivalStreak) + rival.index;
    const moved = Math.abs(best - shares[cell]);
    shares[cell] = Math.min(best, 1);
    return moved;
  }

  #afterFarkle(mover: Mover, streak: number, rival: Mover, rivalStreak: number): number {
    const { duel } = this;
    const totals = this.#totals;
    const next = (streak + 1) % totals.streaks;
    const row = duel.row(rival.turnInRound, rival.index, rivalStreak, next);
    const before = this.#before;
    if (next > 0 || mover.penalised === mover.index || !before) {
      return 1 - duel.shares[row + mover.index];
    }
    // This sweep has not reached the total after the penalty. Its odds from the last sweep are
    // scaled by as much as those of the nearest solved total have changed.
    const solved = row + totals.indexAt(totals.levelAt(mover.index)) + 1;
    const moved = oddsOf(duel.shares[solved]) / oddsOf(before[solved]);
    return 1 / (1 + oddsOf(before[row + mover.penalised]) * moved);
  }
}

/**
 * A penalty leads back to totals that are not solved yet, so such rules take several sweeps, each
 * starting from the one before. The endgame has more, since a penalty weighs most there.
 */
function sweepsOf(totals: TotalIndex, average: number): Sweep[] {
  const whole = { lowest: 0, isRough: false };
  if (totals.streaks === 1) return [whole];
  const lowest = Math.max(0, totals.size - Math.round(ENDGAME_SWEEP * average));
  const endgame = { lowest, isRough: false };
  return [{ ...whole, isRough: true }, endgame, endgame, whole];
}

/** Yields every few milliseconds, so that whoever runs it can answer a question, or give up. */
export function* solveDuel(rules: Rules, totals: TotalIndex): Generator<void, Duel> {
  const solver = new Solver(rules, totals);
  for (let index = 0; index < totals.size; index++) yield solver.begin(index);
  for (const sweep of sweepsOf(totals, solver.duel.average)) {
    solver.beginSweep();
    for (let index = totals.size - 1; index >= sweep.lowest; index--) {
      yield solver.solveTotal(index, sweep);
    }
  }
  return solver.duel;
}
