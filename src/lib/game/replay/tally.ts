import {
  appliedChange,
  completesStreak,
  penaltyAtRisk,
  roomOf,
  type Rules,
} from '$lib/rules/rules';
import {
  sideName,
  type EntryOf,
  type PaperScore,
  type Play,
  type Player,
  type PlayerId,
  type Side,
} from '../record/record';
import { isFirstThrowFarkle, scorePlay } from '../turn/play';
import {
  firstThrowPenalty,
  isOverTarget,
  shortfall,
  type Conditions,
  type Offer,
} from '../turn/position';
import type { PlayerState, TurnLine } from './state';

type Judgement = Omit<
  TurnLine,
  'kind' | 'seq' | 'at' | 'round' | 'inFinalRound' | 'corrections' | 'takenBack'
>;

function whatItCountsAs(
  conditions: Conditions,
  { outcome }: Play,
  points: number,
): TurnLine['countsAs'] {
  if (outcome !== 'bank') return outcome;
  if (isOverTarget(conditions, points)) return 'bust';
  return shortfall(conditions, points) ? 'void' : 'bank';
}

/** One side's running score during a replay. */
export class Tally {
  readonly id: string;
  readonly #arrival: number;
  readonly #headStart: number;
  readonly #paper: PaperScore | null;
  #members: Player[];
  /** Which member plays the next turn. */
  #next: number;
  total: number;
  since = -1;
  #isIn: boolean;
  #streakRounds: number[];
  #hasPlayed: boolean;
  #canWinUnplayed = false;

  constructor(
    id: PlayerId,
    members: Player[],
    arrival: number,
    { headStart = 0, paper }: Pick<Side, 'headStart' | 'paper'> = {},
  ) {
    this.id = id;
    this.#members = members;
    this.#arrival = arrival;
    this.#headStart = headStart;
    this.#paper = paper ?? null;
    this.#next = (paper?.rounds ?? 0) % members.length;
    this.total = paper?.total ?? headStart;
    this.#isIn = paper?.isIn ?? headStart > 0;
    this.#streakRounds = Array<number>(paper?.streak ?? 0).fill(0);
    this.#hasPlayed = paper ? paper.rounds > 0 || paper.total !== 0 || paper.streak > 0 : false;
  }

  /** A departure with no `madeIn` leaves a total that can win, so that a stored game keeps its winner. */
  leave({ madeIn }: EntryOf<'leave'>): void {
    this.#canWinUnplayed = madeIn === undefined;
  }

  rename(name: string): void {
    this.#members = this.#members.with(0, { ...this.#members[0], name });
  }

  /** Whoever was to play next still is, or else whoever has their place. */
  lineUp(members: Player[]): void {
    const stays = members.findIndex(({ id }) => id === this.#members[this.#next].id);
    this.#next = stays < 0 ? this.#next % members.length : stays;
    this.#members = members;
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
    turn: { seq: number; round: number; counts: boolean; lastBank: Offer | null },
  ): Judgement {
    const { total, streak, isIn, next: playedBy } = this.state(rules, false);
    const before = { total, streak };
    const conditions = { rules, isIn, room: roomOf(rules, total), lastBank: turn.lastBank };
    const scored = scorePlay(conditions, play);
    const countsAs = turn.counts ? whatItCountsAs(conditions, play, scored.points) : 'uncounted';
    const isFarkle = countsAs === 'farkle';
    const scores = countsAs === 'bank' || countsAs === 'instantWin';
    const penalised = isFarkle && completesStreak(rules, streak);
    const firstThrowCost =
      (isFarkle && isFirstThrowFarkle(play) && firstThrowPenalty(rules, scored.start)) || 0;

    if (countsAs !== 'skip' && countsAs !== 'uncounted') this.#hasPlayed = true;
    if (scores) this.#isIn = true;
    if (isFarkle) this.#streakRounds.push(turn.round);
    // A copy on every farkle's line would make a long streak cost the square of its length.
    const streakRounds = penalised ? this.#streakRounds : [];
    if (scores || penalised) this.#streakRounds = [];
    this.#next = (this.#next + 1) % this.#members.length;
    const points = scores
      ? scored.points
      : isFarkle
        ? 0 - penaltyAtRisk(rules, before, firstThrowCost)
        : 0;
    const change = this.add(rules, points, turn.seq);
    return {
      player: this.id,
      playedBy,
      play,
      scored,
      conditions,
      countsAs,
      before,
      firstThrowCost,
      streakRounds,
      penalised,
      change,
      total: this.total,
    };
  }

  state(rules: Rules, away: boolean): PlayerState {
    const { id, total, since } = this;
    const members = this.#members;
    const satOut = away && !this.#hasPlayed;
    return {
      id,
      name: sideName(members),
      members,
      next: members[this.#next],
      headStart: this.#headStart,
      paper: this.#paper,
      arrival: this.#arrival,
      total,
      since,
      isIn: this.#isIn || rules.openingScore === null,
      away,
      satOut,
      canWin: !satOut || this.#canWinUnplayed,
      streak: this.#streakRounds.length,
    };
  }
}
