import { POINT_STEP, bankThreshold, penaltyAtRisk, completesStreak } from '$lib/rules/rules';
import { Cache } from '../cache';
import { withoutFalseCertainty } from '../final-round/lead';
import { expectedPayoffs } from '../final-round/payoffs';
import type { Contender, Question, Race } from '../question';
import { TOP_LEVEL, cellOf, levelOf, mayBank } from '../turn/grid';
import type { WinWorth } from '../turn/terms';
import { farkleChance, throwTable } from '../turn/throw-table';
import { TurnPlan } from '../turn/turn-plan';
import { sharesBetweenTurns } from './multiplayer';
import { FinalRoundEstimate } from './final-round-estimate';
import type { RaceModel } from './model';

/** A turn is solved up to `REACH` levels, and `REACH_STEP` higher each time it has gained that many. */
const REACH = 300;
const REACH_STEP = 150;
/** An estimate can round a tiny chance to 0, but only the end of the game rules a player out. */
const LEAST_SHARE = 1e-15;

/** Each player's share, in the race's order, after each way in which the current turn can end. */
class TurnOutcomes {
  readonly #question: Question;
  readonly #race: Race;
  readonly #model: RaceModel;
  readonly #finalRound: FinalRoundEstimate;
  readonly #waiting: number[];
  readonly #banks: number[][] = [];

  constructor(question: Question, race: Race, model: RaceModel) {
    const { rules, players, up, waiting } = question;
    this.#question = question;
    this.#race = race;
    this.#model = model;
    this.#waiting = (waiting ?? []).filter((seat) => seat !== up);
    this.#finalRound = new FinalRoundEstimate(
      rules,
      model.lastTurnStyles,
      this.#waiting.map((seat) => players[seat]),
      waiting?.includes(up) ?? false,
    );
  }

  farkle(): number[] {
    const { rules, players, up } = this.#question;
    const player = players[up];
    const streak = completesStreak(rules, player.streak) ? 0 : player.streak + 1;
    return this.#playOn({ ...player, total: player.total - penaltyAtRisk(rules, player), streak });
  }

  bank(level: number): number[] {
    return (this.#banks[level] ??= this.#afterBank(level));
  }

  #afterBank(level: number): number[] {
    const { rules, players, up } = this.#question;
    const { order } = this.#race;
    const total = players[up].total + level * POINT_STEP;
    if (total >= rules.target && this.#waiting.length === 0) {
      return order.map((seat) => Number(seat === up));
    }
    if (total < rules.target || order.length === 2) {
      return this.#playOn({ ...players[up], total, isIn: true, streak: 0 });
    }
    const shares = this.#finalRound.shares(total);
    const seats = [up, ...this.#waiting];
    return order.map((seat) =>
      seats.includes(seat) ? Math.max(LEAST_SHARE, shares[seats.indexOf(seat)]) : 0,
    );
  }

  #playOn(player: Contender): number[] {
    const { players } = this.#question;
    const { order, inRound } = this.#race;
    const next = [...order.slice(1).map((seat) => players[seat]), player];
    const shares = sharesBetweenTurns(this.#model.duel, next, inRound - 1);
    return [...shares.slice(-1), ...shares.slice(0, -1)].map((share) =>
      Math.max(LEAST_SHARE, share),
    );
  }
}

function solveTurn(question: Question, race: Race, model: RaceModel, top: number): WinWorth {
  const { rules, players, up } = question;
  const table = throwTable(rules);
  const threshold = bankThreshold(rules, players[up].isIn);
  const outcomes = new TurnOutcomes(question, race, model);
  const onFarkle = outcomes.farkle();
  const plan = new TurnPlan(table, top);
  for (let level = levelOf(threshold); level <= top; level++) {
    plan.bank[level] = outcomes.bank(level)[0];
  }
  plan.solve(onFarkle[0]);
  const payoffs = expectedPayoffs(plan, (level) => outcomes.bank(level), onFarkle);
  const width = race.order.length;
  const bySeat = (shares: ArrayLike<number>): number[] =>
    withoutFalseCertainty(players.map((_, seat) => shares[race.order.indexOf(seat)] ?? 0));
  const afterBank = (points: number): number[] => bySeat(outcomes.bank(levelOf(points)));
  return {
    bank: (position) => (mayBank(position, threshold) ? afterBank(position.points)[up] : null),
    roll: (position) => plan.roll[cellOf(plan.table, position)],
    farkleChance: (position) => farkleChance(table, position),
    shares: (position) => bySeat(payoffs.subarray(cellOf(plan.table, position) * width)),
    afterBank,
  };
}

const turns = new Cache<WinWorth>(2);

/** A turn before the final round, played for the largest share of the win. */
export function raceWorth(question: Question, race: Race, model: RaceModel): WinWorth {
  const { rules, players, waiting, options } = question;
  const furthest = Math.max(...options.map(({ points }) => levelOf(points)));
  const top = Math.min(TOP_LEVEL, REACH + furthest - (furthest % REACH_STEP));
  const key = JSON.stringify([
    top,
    players,
    waiting,
    race.order,
    race.inRound,
    throwTable(rules).key,
  ]);
  return turns.get(key, () => solveTurn(question, race, model, top));
}
