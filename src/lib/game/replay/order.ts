import type { Rules } from '$lib/rules/rules';
import { rotated } from '$lib/util/rotate';
import type { EntryOf, PlayerId, Side } from '../record/record';
import {
  finalRoundOf,
  isOwedTurn,
  lastTurns,
  openerOf,
  playsLast,
  type FinalRound,
  type Prospect,
} from './ending';

/** A player's place in one round. */
interface Slot {
  player: PlayerId;
  round: number;
}

/**
 * Whose turn it is, as one replay moves through a record. A round is a queue of those who have yet
 * to play in it, so that changes of seats can reorder turns but never skip or repeat one.
 */
export class TurnOrder {
  round: number;
  seats: PlayerId[];
  final: FinalRound | null = null;
  /** Ended by the table or by a throw that wins at once, with turns still to come. */
  isCutShort = false;
  readonly away = new Set<PlayerId>();
  /** Turns that the record passes over, as it does once a final round no longer stands. */
  missed: Slot[] = [];
  /** Missed turns that are being made up, ahead of the queue. */
  makeUps: Slot[] = [];
  /** Turns that the final round has passed over, which are made up if it is called off. */
  #lostToFinal: Slot[] = [];
  /** Who is still to play in this round, or in the final round. */
  #queue: PlayerId[];
  readonly #starter: PlayerId;
  #played: Set<PlayerId>;
  #playedBefore = new Set<PlayerId>();
  #last: PlayerId | null = null;
  /** Whose turn was in progress when the final round was called off. It comes before any make-ups. */
  #finishing: PlayerId | null = null;

  constructor(sides: readonly Side[], starter: PlayerId) {
    const roundsOf = ({ paper }: Side): number => paper?.rounds ?? 0;
    const complete = Math.min(...sides.map(roundsOf));
    const idsOf = (some: readonly Side[]): PlayerId[] => some.map(({ id }) => id);
    this.seats = idsOf(sides);
    this.#starter = starter;
    this.round = complete + 1;
    this.#played = new Set(idsOf(sides.filter((side) => roundsOf(side) > complete)));
    this.#queue = this.#yetToPlay();
  }

  get up(): PlayerId | null {
    if (this.isCutShort) return null;
    return this.#isFinishing ? this.#queue[0] : (this.makeUps[0]?.player ?? this.#queue[0] ?? null);
  }

  get #isFinishing(): boolean {
    return this.#finishing === this.#queue[0];
  }

  /** Who plays after `up` in the final round; before it, who would if `up` banked the target. */
  waiting(rules: Rules): PlayerId[] {
    const [up, ...rest] = this.#upcoming();
    return this.final ? rest : lastTurns(finalRoundOf(rules, up), this.#prospect(rest));
  }

  /** Who would have had a turn too few if the game stopped here. */
  get turnShort(): PlayerId[] {
    const isLevel = this.#played.size === 0 && !(this.final && openerOf(this.final));
    const short = isLevel ? this.makeUps.map(({ player }) => player) : this.#upcoming();
    return [...new Set(short)];
  }

  /** Notes a turn. The record may hold turns that nobody was owed, which do not count. */
  take(player: PlayerId): { round: number; counts: boolean } {
    const isFinishing = this.#finishing === player;
    this.#finishing = null;
    const makeUp = !isFinishing && this.makeUps.find((slot) => slot.player === player);
    if (makeUp && !this.isCutShort) {
      this.makeUps = this.makeUps.filter((slot) => slot !== makeUp);
      return { round: makeUp.round, counts: true };
    }
    if (this.#played.has(player)) this.#nextRound();
    this.#played.add(player);
    const { round } = this;
    const place = this.#queue.indexOf(player);
    if (this.isCutShort || (this.final && place < 0)) return { round, counts: false };
    if (place >= 0) this.#queue.splice(place, 1);
    // A turn finished after a ruling can leave its player still owed one.
    if (!this.#queue.includes(player)) this.final?.done.add(player);
    this.#last = player;
    return { round, counts: true };
  }

  openByBank(final: FinalRound): void {
    this.#open(final, lastTurns(final, this.#prospect(this.#upcoming())));
  }

  /** The round in progress becomes the final round, with any turns that are being made up. */
  finishRound(final: FinalRound): void {
    this.final = final;
  }

  /** The target was reached without a bank: any turn in progress is finished first. */
  openByRuling(final: FinalRound, midTurn: boolean): void {
    const upcoming = this.#upcoming();
    const finishing = upcoming.splice(0, midTurn ? 1 : 0);
    const prospect = this.#prospect(upcoming);
    // Between two rounds everyone has had as many turns, and there is no round to finish.
    if (!midTurn && this.#played.size === 0)
      prospect.rest = this.makeUps.map(({ player }) => player);
    this.#open(final, [...finishing, ...lastTurns(final, prospect)]);
  }

  /** Everyone else has another turn, clockwise from a new leader. One in progress is finished first. */
  challenge(final: FinalRound, finishing: PlayerId[]): void {
    const from = finishing.at(0) ?? this.#last ?? openerOf(final) ?? this.#starter;
    const everyone = this.#after(from).filter((player) => !this.away.has(player));
    this.#open(final, [...finishing, ...lastTurns(final, { rest: [], everyone })]);
  }

  playOff(level: PlayerId[]): void {
    if (this.final) this.final.playOff = true;
    this.#queue = this.#after(this.#last ?? this.#starter).filter((player) =>
      level.includes(player),
    );
  }

  /** Play goes back to ordinary rounds. A turn in progress is finished first. */
  callOff(midTurn: boolean): void {
    const [up] = this.#queue;
    const finishing = midTurn && up !== undefined ? [up] : [];
    this.final = null;
    this.#queue = [...new Set([...finishing, ...this.#yetToPlay()])];
    this.makeUps = this.#lostToFinal.filter(({ player }) => !this.away.has(player));
    this.#lostToFinal = [];
    this.#finishing = finishing.at(0) ?? null;
  }

  /** These players have no more turns in the final round. */
  excuse(players: PlayerId[]): void {
    this.#queue = this.#queue.filter((player) => !players.includes(player));
  }

  /** Whether a player has two turns to come, as one does who finishes a turn after a ruling. */
  playsTwice(player: PlayerId): boolean {
    return this.#upcoming().filter((each) => each === player).length > 1;
  }

  makeUpMissed(): void {
    if (this.final) return;
    this.makeUps.push(...this.missed.filter(({ player }) => !this.away.has(player)));
    this.missed = [];
  }

  /** A newcomer sits just before the starter, and so plays last in each round. */
  join(player: PlayerId): void {
    const place = this.seats.indexOf(this.#starter) || this.seats.length;
    this.seats = this.seats.toSpliced(place, 0, player);
    if (!this.final || isOwedTurn(this.final, player, false)) this.#enqueue(player);
  }

  leave(player: PlayerId): void {
    // Somebody must be left to be up, whatever was reversed in the record.
    if (this.away.size + 1 >= this.seats.length) return;
    this.away.add(player);
    this.#queue = this.#queue.filter((each) => each !== player);
    this.makeUps = this.makeUps.filter((slot) => slot.player !== player);
  }

  /** A player has a turn in this round unless play has passed their seat. */
  comeBack({ player, midTurn, madeIn }: EntryOf<'return'>): void {
    if (!this.away.has(player)) return;
    this.away.delete(player);
    if (this.up === null) return;
    const hasPlayed = this.#played.has(player);
    if (this.final ? !isOwedTurn(this.final, player, hasPlayed) : hasPlayed) return;

    const order = this.#roundOrder();
    const sitsLater = order.indexOf(player) > order.indexOf(this.#queue[0]);
    // A return with no `madeIn` was made when the last round, and any turn being made up, could
    // pass a seat by. It must still do so, or the turns that followed it would count differently.
    const isOrdinary = !this.final || (madeIn !== undefined && !openerOf(this.final));
    const isMakingUp = madeIn !== undefined && this.makeUps.length > 0 && !this.#isFinishing;
    const isBetweenRounds = isOrdinary && this.#played.size === 0;
    if ((!midTurn || isMakingUp) && this.#isNextSeat(player, isBetweenRounds)) {
      if (isBetweenRounds && sitsLater) this.#reopenRound();
      this.#queue.unshift(player);
    } else if (this.final || sitsLater) {
      this.#enqueue(player);
    }
  }

  reseat(seats: PlayerId[]): void {
    this.seats = [...new Set([...seats, ...this.seats])].filter((id) => this.seats.includes(id));
    this.#sortQueue();
  }

  /** Begins the next round where this one is complete. */
  settle(): void {
    if (this.isCutShort) return;
    const [next] = this.#queue;
    if (next === undefined ? !this.final : this.#played.has(next)) this.#nextRound();
  }

  #open(final: FinalRound, queue: PlayerId[]): void {
    this.final = final;
    this.#queue = queue;
    this.#lostToFinal.push(...this.makeUps);
    this.makeUps = [];
  }

  #nextRound(): void {
    const inThisRound = (player: PlayerId): Slot => ({ player, round: this.round });
    if (this.final) {
      this.#lostToFinal.push(...this.#yetToPlay().map(inThisRound));
    } else {
      this.missed.push(...this.#queue.map(inThisRound));
      this.#queue = this.#roundOrder();
    }
    this.round += 1;
    this.#playedBefore = this.#played;
    this.#played = new Set();
  }

  /** If the round that had not yet begun was the last, it is the final round again when it comes. */
  #reopenRound(): void {
    this.final = null;
    this.round -= 1;
    this.#played = this.#playedBefore;
    this.#queue = [];
  }

  /** Whether this seat lies between the last player's and the next one's. */
  #isNextSeat(player: PlayerId, isBetweenRounds: boolean): boolean {
    if (this.final && openerOf(this.final) === player) return false;
    const order = this.#roundOrder();
    const sitsEarlier = order.indexOf(player) < order.indexOf(this.#queue[0]);
    if (isBetweenRounds) {
      if (sitsEarlier) return true;
      if (this.#playedBefore.has(player)) return false;
    }
    if (this.#last === null) return false;
    const onward = this.#after(this.#last);
    return onward.indexOf(player) < onward.indexOf(this.#queue[0]);
  }

  #upcoming(): PlayerId[] {
    const makeUps = this.makeUps.map(({ player }) => player);
    return this.#queue.toSpliced(this.#isFinishing ? 1 : 0, 0, ...makeUps);
  }

  #prospect(rest: PlayerId[]): Prospect {
    return { rest, everyone: [...new Set([...rest, ...this.#roundOrder()])] };
  }

  #roundOrder(): PlayerId[] {
    const seats = rotated(this.seats, this.seats.indexOf(this.#starter));
    return seats.filter((player) => !this.away.has(player));
  }

  #yetToPlay(): PlayerId[] {
    return this.#roundOrder().filter((player) => !this.#played.has(player));
  }

  #after(player: PlayerId): PlayerId[] {
    return rotated(this.seats, this.seats.indexOf(player) + 1);
  }

  #enqueue(player: PlayerId): void {
    if (this.up === null) return;
    this.#queue.push(player);
    this.#sortQueue();
  }

  /** Whoever is up stays up, and the rest follow clockwise. */
  #sortQueue(): void {
    const [up, ...rest] = this.#queue;
    if (up === undefined) return;
    const order = this.#after(up);
    const last = this.final && playsLast(this.final);
    if (last) order.push(last);
    this.#queue = [up, ...rest.sort((a, b) => order.lastIndexOf(a) - order.lastIndexOf(b))];
  }
}
