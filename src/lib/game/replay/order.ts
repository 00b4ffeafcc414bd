import type { Ending } from '$lib/rules/rules';
import type { PlayerId } from '../record/record';

interface FinalRound {
  opener: PlayerId;
  ending: Ending;
  /** The opener banked, and so takes any further turn after everyone else. */
  openerLast: boolean;
  playOff: boolean;
  done: Set<PlayerId>;
}

/** The seats clockwise, beginning with this one. */
export function seatsFrom<Seat>(seats: readonly Seat[], index: number): Seat[] {
  return [...seats.slice(index), ...seats.slice(0, index)];
}

/**
 * Whose turn it is, as one replay moves through a record. A round is a queue of those who have yet
 * to play in it, so that changes of seats can reorder turns but never skip or repeat one.
 */
export class TurnOrder {
  round = 1;
  /** Who is still to play in this round, or in the final round. The first is up. */
  queue: PlayerId[];
  final: FinalRound | null = null;
  endedEarly = false;
  readonly away = new Set<PlayerId>();
  seats: PlayerId[];
  readonly #starter: PlayerId;
  #played = new Set<PlayerId>();
  #last: PlayerId;

  constructor(seats: PlayerId[], starter: PlayerId) {
    this.seats = seats;
    this.#starter = this.#last = starter;
    this.queue = this.#roundOrder();
  }

  get up(): PlayerId | null {
    return this.endedEarly ? null : (this.queue[0] ?? null);
  }

  /** Notes a turn and says whether it counts. The record may hold turns that nobody was owed. */
  take(player: PlayerId): boolean {
    if (this.#played.has(player)) this.#nextRound();
    this.#played.add(player);
    const place = this.queue.indexOf(player);
    if (this.endedEarly || (this.final && place < 0)) return false;
    if (place >= 0) this.queue.splice(place, 1);
    // A turn finished after a ruling can leave its player still owed one.
    if (!this.queue.includes(player)) this.final?.done.add(player);
    this.#last = player;
    return true;
  }

  /** Who is owed a turn if the opener banks the target while `rest` have yet to play this round. */
  owed(opener: PlayerId, ending: Ending, rest = this.queue): PlayerId[] {
    if (ending === 'atOnce') return [];
    if (ending === 'finishRound') return [...rest];
    const others = this.#everyone(rest).filter((player) => player !== opener);
    return ending === 'everyone' ? [...others, opener] : others;
  }

  openByBank(opener: PlayerId, ending: Ending): void {
    this.queue = this.owed(opener, ending);
    this.final = { opener, ending, openerLast: true, playOff: false, done: new Set() };
  }

  /** The target was reached without a bank: any turn in progress is finished first. */
  openByRuling(opener: PlayerId, ending: Ending, midTurn: boolean): void {
    const finishing = midTurn ? this.queue.slice(0, 1) : [];
    const rest = this.queue.slice(finishing.length);
    const allLevel = ending === 'finishRound' && !midTurn && this.#played.size === 0;
    const owed = ending === 'everyone' ? this.#everyone(rest) : this.owed(opener, ending, rest);
    this.queue = allLevel ? [] : [...finishing, ...owed];
    this.final = { opener, ending, openerLast: false, playOff: false, done: new Set() };
  }

  playOff(level: PlayerId[]): void {
    if (this.final) this.final.playOff = true;
    this.queue = this.#after(this.#last).filter((player) => level.includes(player));
  }

  /** A newcomer sits just before the starter, and so plays last in each round. */
  join(player: PlayerId): void {
    const place = this.seats.indexOf(this.#starter) || this.seats.length;
    this.seats = [...this.seats.slice(0, place), player, ...this.seats.slice(place)];
    if (!this.final || this.#isOwed(player, this.final)) this.#enqueue(player);
  }

  leave(player: PlayerId): void {
    // Somebody must be left to be up, whatever was reversed in the record.
    if (this.away.size + 1 >= this.seats.length) return;
    this.away.add(player);
    this.queue = this.queue.filter((each) => each !== player);
  }

  comeBack(player: PlayerId): void {
    if (!this.away.delete(player)) return;
    const order = this.#roundOrder();
    const stillToCome =
      !this.#played.has(player) && order.indexOf(player) > order.indexOf(this.queue[0]);
    if (this.final ? this.#isOwed(player, this.final) : stillToCome) this.#enqueue(player);
  }

  reseat(seats: PlayerId[]): void {
    this.seats = [...new Set([...seats, ...this.seats])].filter((id) => this.seats.includes(id));
    this.#sortQueue();
  }

  /** Begins the next round where this one is complete. */
  settle(): void {
    const up = this.up;
    if (up === null ? !this.final && !this.endedEarly : this.#played.has(up)) this.#nextRound();
  }

  #nextRound(): void {
    this.round += 1;
    this.#played = new Set();
    if (!this.final) this.queue = this.#roundOrder();
  }

  #roundOrder(): PlayerId[] {
    const seats = seatsFrom(this.seats, this.seats.indexOf(this.#starter));
    return seats.filter((player) => !this.away.has(player));
  }

  #after(player: PlayerId): PlayerId[] {
    return seatsFrom(this.seats, this.seats.indexOf(player) + 1);
  }

  #everyone(first: PlayerId[]): PlayerId[] {
    return [...new Set([...first, ...this.#roundOrder()])];
  }

  #isOwed(player: PlayerId, { ending, opener, done, playOff }: FinalRound): boolean {
    if (playOff || done.has(player) || ending === 'atOnce') return false;
    if (ending === 'finishRound') return !this.#played.has(player);
    return ending === 'everyone' || player !== opener;
  }

  #enqueue(player: PlayerId): void {
    if (this.up === null) return;
    this.queue.push(player);
    this.#sortQueue();
  }

  /** Whoever is up stays up, and the rest follow clockwise. */
  #sortQueue(): void {
    const [up, ...rest] = this.queue;
    if (up === undefined) return;
    const order = this.#after(up);
    if (this.final?.openerLast && !this.final.playOff) order.push(this.final.opener);
    this.queue = [up, ...rest.sort((a, b) => order.lastIndexOf(a) - order.lastIndexOf(b))];
  }
}
