import { rulesKey } from '$lib/rules/keys';
import type { Rules } from '$lib/rules/rules';
import { Cache } from '../cache';
import { hasRaceChances } from '../coverage';
import type { Question } from '../question';
import { throwTable } from '../turn/throw-table';
import { solveLastTurnStyles, type LastTurnStyle } from './last-turn-styles';
import { cellsOf, type Duel } from './duel';
import { TotalIndex, floorOf } from './total-index';
import { solveDuel } from './solve-duel';
import { LARGEST_THRESHOLD, STYLE_REACH, averageTurn } from './styles';

/** A larger duel would take a phone too long, and too much memory. */
const MOST_CELLS = 2_500_000;
/** Where turns average more levels than this, too many go beyond what a fixed style can bank. */
const LARGEST_AVERAGE = STYLE_REACH / 5;

/** All that is solved once for a rule set, to weigh any race under it. */
export interface RaceModel {
  duel: Duel;
  /** Only a race of more than two needs them. */
  lastTurnStyles: LastTurnStyle[];
}

/** The solves for one rule set, finished or not. */
interface Solves {
  duel: ResumableSolve<Duel> | null;
  lastTurnStyles?: ResumableSolve<LastTurnStyle[]>;
}

/** A solve that one caller can pause, and another resume. */
class ResumableSolve<Result> {
  readonly #steps: Generator<void, Result>;
  #step: IteratorResult<void, Result> | undefined;

  constructor(steps: Generator<void, Result>) {
    this.#steps = steps;
  }

  *finish(): Generator<void, Result> {
    while (!this.#step?.done) {
      yield;
      this.#step = this.#steps.next();
    }
    return this.#step.value;
  }
}

const solvesByRules = new Cache<Solves>(2);

function isSolvable(rules: Rules, totals: TotalIndex): boolean {
  if (cellsOf(rules, totals) > MOST_CELLS || totals.thresholdAt(0) > LARGEST_THRESHOLD)
    return false;
  return averageTurn(throwTable(rules), totals.thresholdAt(totals.firstIn)) <= LARGEST_AVERAGE;
}

/** Null where these rules have no model. Yields often while it solves, and never once that is done. */
export function* raceModel({ rules, players, race }: Question): Generator<void, RaceModel | null> {
  if (!race || !hasRaceChances(rules)) return null;
  const floor = floorOf(
    rules,
    race.order.map((seat) => players[seat]),
  );
  const solves = solvesByRules.get(`${floor} ${rulesKey(rules)}`, () => {
    const totals = new TotalIndex(rules, floor);
    return {
      duel: isSolvable(rules, totals) ? new ResumableSolve(solveDuel(rules, totals)) : null,
    };
  });
  if (!solves.duel) return null;
  const duel = yield* solves.duel.finish();
  if (race.order.length === 2) return { duel, lastTurnStyles: [] };
  solves.lastTurnStyles ??= new ResumableSolve(solveLastTurnStyles(rules, duel.average));
  return { duel, lastTurnStyles: yield* solves.lastTurnStyles.finish() };
}
