import { appliedChange, completesStreak, penaltyAtRisk, type Rules } from '$lib/rules/rules';
import type { Play, Player } from '../record/record';
import { scorePlay } from '../turn/play';
import { shortfall } from '../turn/position';
import type { PlayerState, TurnLine } from './state';

type Judgement = Omit<
  TurnLine,
  'kind' | 'seq' | 'at' | 'round' | 'inFinalRound' | 'corrections' | 'takenBack'
>;

/** One player's running score during a replay. */
export class Tally {
  readonly id: string;
  readonly #arrival: number;
  /** Who is in the seat. */
  occupant: Player;
  total = 0;
  since = -1;
  #hasBanked = false;
  #streakRounds: number[] = [];

  constructor({ id, name }: Player, arrival: number, person = id) {
    this.#arrival = arrival;
    this.id = id;
    this.occupant = { id: person, name };
  }

  rename(name: string): void {
    this.occupant = { ...this.occupant, name };
  }

  /** Returns what was really added. */
  add(rules: Rules, points: number, seq: number): number {
    const change = appliedChange(rules, this.total, points);
    this.total += change;
    if (change !== 0) this.since = seq;
    return change;
  }

  judge(
    rules: Rules,
    play: Play,
    turn: { seq: number; round: number; counts: boolean },
  ): Judgement {
    const before = this.state(rules, false);
    const conditions = { rules, isIn: before.isIn };
    const scored = scorePlay(rules, play);
    const atRisk = penaltyAtRisk(rules, before);
    const isVoid = play.outcome === 'bank' && shortfall(conditions, scored.points) !== null;
    const verdict = !turn.counts ? 'uncounted' : isVoid ? 'void' : play.outcome;
    const streakRounds = verdict === 'farkle' ? [...this.#streakRounds, turn.round] : [];
    const penalised = verdict === 'farkle' && completesStreak(rules, before.streak);

    if (verdict === 'bank') this.#hasBanked = true;
    if (verdict === 'bank' || verdict === 'farkle')
      this.#streakRounds = penalised ? [] : streakRounds;
    const points = verdict === 'bank' ? scored.points : penalised ? 0 - atRisk : 0;
    const change = this.add(rules, points, turn.seq);
    const { id: player, total } = this;
    return {
      player,
      playedBy: this.occupant,
      play,
      scored,
      conditions,
      verdict,
      atRisk,
      streakRounds,
      penalised,
      change,
      total,
    };
  }

  state(rules: Rules, away: boolean): PlayerState {
    const { id, total, since } = this;
    const { id: person, name } = this.occupant;
    const isIn = this.#hasBanked || rules.openingScore === null;
    const streak = this.#streakRounds.length;
    return { id, name, person, arrival: this.#arrival, total, since, isIn, away, streak };
  }
}
