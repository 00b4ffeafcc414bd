import type { Key } from '$lib/relay/keys';
import { isSameData } from '$lib/util/plain-data';
import type { Card } from '../cards';
import type { EventMessage, MessageOf } from '../formats/messages';
import type { Report } from '../record';
import type { ReportRefusal } from '../reports';
import { OrganizerClock, Retries, type Sender } from './sender';

/** A clock that seems to have moved by less than this has only been delayed by the network. */
const JITTER_MS = 2500;

/** What a table's phone knows of its report, which it stores so as to carry on after a reload. */
export interface Delivery {
  report: Report | null;
  /** The copy of the event that has this very report, if one does. */
  heardBy: string | null;
  refusal: ReportRefusal | null;
  /** When the game's clock runs out, by this phone's. */
  endsAt: number | null;
}

export const UNSENT: Delivery = { report: null, heardBy: null, refusal: null, endsAt: null };

/** A table's end: it sends its latest report until the organizer answers, and again if the answer may have changed. */
export class Reporter {
  /** It is replaced at each change. */
  delivery: Delivery;
  readonly #card: Card;
  readonly #sender: Sender;
  readonly #clock = new OrganizerClock();
  readonly #retries = new Retries();
  /** The status that answered the latest claim. Null while there is something to ask. */
  #answer: MessageOf<'status'> | null = null;
  #isKnown = false;
  #openedAt = 0;

  constructor(card: Card, sender: Sender, delivery = UNSENT) {
    this.#card = card;
    this.#sender = sender;
    this.delivery = delivery;
  }

  /** An organizer who does not know this card is of no use to it. */
  isInTouch(now: number): boolean {
    return this.#isKnown && !this.#clock.isSilent(now);
  }

  offer(report: Report, now: number): void {
    if (report.count <= (this.delivery.report?.count ?? -1)) return;
    // The organizer keeps even a late result, so one is owed whatever they said of the game so far.
    this.#update({ report, heardBy: null, ...(report.isOver && { refusal: null }) });
    this.resend(now);
  }

  /** An event that was moved may lack a result that its earlier copy had. */
  noteCopy(copy: string): void {
    if (this.delivery.heardBy === null || this.delivery.heardBy === copy) return;
    this.#update({ heardBy: null, refusal: null });
    this.#answer = null;
  }

  /** For when a connection has just been made. */
  resend(now: number): void {
    this.#answer = null;
    this.#retries.reset();
    this.#send(now);
  }

  tick(now: number): void {
    if (!this.#answer && this.#retries.takeTurn(now)) this.#send(now);
  }

  receive(from: Key, message: EventMessage, now: number): void {
    if (from !== this.#card.organizer || message.kind !== 'status') return;
    const isBack = this.#clock.isSilent(now) || message.openedAt !== this.#openedAt;
    if (!this.#clock.hear(message, now)) return;
    this.#openedAt = message.openedAt;
    if (isBack) this.#retries.reset();
    this.noteCopy(message.copy);
    this.#followClock(message);
    const { report } = this.delivery;
    const { receipt } = message;
    if (receipt?.phone === (report?.phone ?? null) && receipt.count === (report?.count ?? 0)) {
      this.#answer = message;
      this.#isKnown = true;
      this.#retries.reset();
      this.#update({ heardBy: message.copy, refusal: receipt.refusal });
    } else if (this.#answer && this.#mayBeOutdated(this.#answer, message)) {
      this.#answer = null;
    }
  }

  /** A new page may lack a game in progress, and the organizer may move on, go back or count a late result. */
  #mayBeOutdated(answer: MessageOf<'status'>, status: MessageOf<'status'>): boolean {
    if (status.openedAt !== answer.openedAt || status.draw !== answer.draw) return true;
    return this.delivery.refusal !== null && status.editedAt !== answer.editedAt;
  }

  #followClock(status: MessageOf<'status'>): void {
    const endsAt = status.draw === this.#card.draw ? this.#clock.local(status.endsAt) : null;
    if (Math.abs((endsAt ?? 0) - (this.delivery.endsAt ?? 0)) > JITTER_MS) this.#update({ endsAt });
  }

  #update(changes: Partial<Delivery>): void {
    const next = { ...this.delivery, ...changes };
    if (!isSameData(next, this.delivery)) this.delivery = next;
  }

  #send(now: number): void {
    const { organizer, draw, table } = this.#card;
    this.#retries.noteAsked(now);
    this.#sender.send(organizer, { kind: 'claim', draw, table, report: this.delivery.report });
  }
}
