import type { Key } from '$lib/relay/keys';
import type { Card } from '../cards';
import type { EventMessage } from '../formats/messages';
import type { Report } from '../record';
import type { ReportRefusal } from '../reports';
import { OrganizerClock, senderOf, type Sender } from './sender';

/** Long enough for the organizer's status to have come. */
const RESEND_MS = 2500;

/** What a table's phone knows of its report, which it stores so as to carry on after a reload. */
export interface Delivery {
  report: Report | null;
  /** Whether the organizer has this very report. */
  isHeard: boolean;
  refusal: ReportRefusal | null;
  /** When the game's clock runs out, by this phone's. */
  endsAt: number | null;
}

export const UNSENT: Delivery = { report: null, isHeard: false, refusal: null, endsAt: null };

/** A table's end: it sends its latest report until the organizer has it. */
export class Reporter {
  /** It is replaced at each change. */
  delivery: Delivery;
  readonly #card: Card;
  readonly #sender: Sender;
  readonly #clock = new OrganizerClock();
  #sentAt = -Infinity;
  #asks: boolean;

  constructor(card: Card, sender: Sender, delivery = UNSENT) {
    this.#card = card;
    this.#sender = sender;
    this.delivery = delivery;
    this.#asks = !delivery.isHeard && !delivery.refusal;
  }

  isInTouch(now: number): boolean {
    return !this.#clock.isSilent(now);
  }

  offer(report: Report, now: number): void {
    if (report.count <= (this.delivery.report?.count ?? -1)) return;
    // The organizer keeps even a late result, so one is owed whatever they said of the game so far.
    const isOwed = report.isOver && this.delivery.refusal === 'earlierGame';
    const refusal = isOwed ? null : this.delivery.refusal;
    this.delivery = { ...this.delivery, report, isHeard: false, refusal };
    this.#asks = true;
    this.#send(now);
  }

  /** For when a connection has just been made. */
  resend(now: number): void {
    if (this.#asks) this.#send(now);
  }

  tick(now: number): void {
    if (Math.abs(now - this.#sentAt) >= RESEND_MS) this.resend(now);
  }

  receive(from: Key, message: EventMessage, now: number): void {
    if (from !== this.#card.organizer) return;
    if (message.kind === 'refusal' && message.phone === (this.delivery.report?.phone ?? null)) {
      this.#update({ refusal: message.reason });
      this.#asks = false;
    }
    if (message.kind === 'status' && this.#clock.hear(message.now, now)) this.#onstatus(message);
  }

  #onstatus({ draw, endsAt, heard }: Extract<EventMessage, { kind: 'status' }>): void {
    const { report, isHeard: wasHeard, refusal: earlier } = this.delivery;
    const isOpen = draw === this.#card.draw;
    const has =
      report !== null && (heard[senderOf(this.#card.table, report)] ?? -1) >= report.count;
    // The organizer stores a result, but may forget a game in progress.
    const isHeard = has || (wasHeard && report?.isOver === true);
    // They may also go back to a game that they had closed.
    const refusal = has || (isOpen && earlier === 'earlierGame') ? null : earlier;
    const local = isOpen ? this.#clock.local(endsAt) : null;
    const hasMoved = Math.abs((local ?? 0) - (this.delivery.endsAt ?? 0)) > RESEND_MS;
    this.#update({ isHeard, refusal, endsAt: hasMoved ? local : this.delivery.endsAt });
    const isSettled = isHeard && (isOpen || report?.isOver === true);
    this.#asks ||= !refusal && !isSettled && (report !== null || !isOpen);
    if (isSettled) this.#asks = false;
  }

  #update(changes: Partial<Delivery>): void {
    const differs = Object.entries(changes).some(
      ([key, value]) => Reflect.get(this.delivery, key) !== value,
    );
    if (differs) this.delivery = { ...this.delivery, ...changes };
  }

  #send(now: number): void {
    const { organizer, draw, table } = this.#card;
    this.#sentAt = now;
    this.#sender.send(organizer, { kind: 'claim', draw, table, report: this.delivery.report });
  }
}
