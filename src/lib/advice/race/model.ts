import { rulesKey } from '$lib/rules/keys';
import type { Rules } from '$lib/rules/rules';
import { Cache } from '../cache';
import { hasRaceChances } from '../coverage';
import type { Question } from '../question';
import { throwTable } from '../turn/throw-table';
import { solveChasers, type Chaser } from './chasers';
import { cellsOf, type Duel } from './duel';
import { Ladder, floorOf } from './ladder';
import { solveDuel } from './solve-duel';
import { LARGEST_THRESHOLD, STYLE_REACH, averageTurn } from './styles';

/** A larger duel would take a phone too long, and too much memory. */
const MOST_CELLS = 2_500_000;
/** The fixed styles cannot stand for rules under which turns often go beyond their reach. */
const LARGEST_AVERAGE = STYLE_REACH / 5;

/** All that is solved once for a rule set, to weigh any race under it. */
export interface RaceModel {
  duel: Duel;
  /** Only a race of more than two needs them. */
  chasers: Chaser[];
}

/** What is solved so far, and the solving that was left off. */
interface Work {
  duel: Job<Duel> | null;
  chasers?: Job<Chaser[]>;
}

/** A solve that one caller can leave off, and another take up. */
class Job<Result> {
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

const works = new Cache<Work>(2);

function isSolvable(rules: Rules, ladder: Ladder): boolean {
  if (cellsOf(rules, ladder) > MOST_CELLS || ladder.thresholdAt(0) > LARGEST_THRESHOLD)
    return false;
  return averageTurn(throwTable(rules), ladder.thresholdAt(ladder.outs)) <= LARGEST_AVERAGE;
}

/** Null where these rules have none. Yields often while it solves, and never once that is done. */
export function* raceModel({ rules, players, race }: Question): Generator<void, RaceModel | null> {
  if (!race || !hasRaceChances(rules)) return null;
  const floor = floorOf(
    rules,
    race.order.map((seat) => players[seat]),
  );
  const work = works.get(`${floor} ${rulesKey(rules)}`, () => {
    const ladder = new Ladder(rules, floor);
    return { duel: isSolvable(rules, ladder) ? new Job(solveDuel(rules, ladder)) : null };
  });
  if (!work.duel) return null;
  const duel = yield* work.duel.finish();
  if (race.order.length === 2) return { duel, chasers: [] };
  work.chasers ??= new Job(solveChasers(rules, duel.average));
  return { duel, chasers: yield* work.chasers.finish() };
}
