import { cardSigner, type Card } from '../../cards';
import { SHEET_LIMIT } from '../../formats/facts';
import { EventConnection } from '../../protocol/connection.svelte';
import type { Sender } from '../../protocol/sender';
import { Reporter, UNSENT, type Delivery } from '../../protocol/reporter';
import { reportOf } from '../../reports';
import { heldCards, holdCard, type HeldCard } from '../../store/held-cards';
import { packGame } from '$lib/formats/links/game-link';
import type { Game } from '$lib/game/record/record';
import { workerHasher } from '$lib/relay/hasher';
import type { HostedEvent } from '../hosted-event.svelte';

/** A card's connection to the organizer. It is connected while a screen shows it, or a report has yet to get through. */
export class TableConnection {
  delivery = $state.raw<Delivery>(UNSENT);
  isInTouch = $state(false);
  hasOtherVersion = $state(false);
  /** Whether the relay has turned down the site's login. */
  isRefused = $state(false);
  readonly card: Card;
  readonly #reporter: Reporter;
  readonly #onchange: (delivery: Delivery) => void;
  #connection: EventConnection | null = null;
  #sender: Sender | null = null;
  #senderHere: Sender | null = null;
  #screens = 0;

  constructor(
    card: Card,
    delivery = UNSENT,
    onchange: (delivery: Delivery) => void = () => undefined,
  ) {
    this.card = card;
    this.delivery = delivery;
    this.#onchange = onchange;
    this.#reporter = new Reporter(
      card,
      { send: (to, message) => (this.#senderHere ?? this.#sender)?.send(to, message) },
      delivery,
    );
    this.#follow();
  }

  /** Returns what to call when the screen is left. */
  show(): () => void {
    this.#screens += 1;
    this.#follow();
    return () => void (this.#screens -= 1);
  }

  /** Reports straight to the event, where this device holds it. Returns what to call to stop. */
  reportTo(hosted: HostedEvent): () => void {
    this.#senderHere = hosted.senderFor(this.card, (message) =>
      this.#reporter.receive(this.card.organizer, message, Date.now()),
    );
    this.#reporter.resend(Date.now());
    return () => (this.#senderHere = null);
  }

  async report(game: Game): Promise<void> {
    const report = reportOf(this.card, game);
    const packed = report.isOver ? await packGame(game) : null;
    const sheet = packed?.ok && packed.value.length <= SHEET_LIMIT ? packed.value : undefined;
    this.#reporter.offer({ ...report, ...(sheet && { sheet }) }, Date.now());
    this.#follow();
  }

  /** Stores what has changed, and connects or disconnects to suit. */
  #follow(): void {
    const { delivery } = this.#reporter;
    if (delivery !== this.delivery) this.#onchange(delivery);
    this.delivery = delivery;
    const isOwed = delivery.report?.isOver && !delivery.isHeard && !delivery.refusal;
    if (this.#screens > 0 || isOwed) {
      if (!this.#connection) void this.#connect();
    } else {
      this.#connection?.close();
      this.#connection = null;
    }
  }

  async #connect(): Promise<void> {
    const connection = new EventConnection((now) => {
      this.#reporter.tick(now);
      const isHere = this.#senderHere !== null;
      this.isInTouch = (isHere || connection.isUp) && this.#reporter.isInTouch(now);
      this.isRefused = !isHere && connection.problem === 'refused';
      this.#follow();
    });
    this.#connection = connection;
    const secrets = await workerHasher.secretsOf(this.card.code);
    if (!secrets) return;
    this.#sender = connection.open('tables', cardSigner(this.card.secret), secrets, {
      onmessage: (from, message) => this.#reporter.receive(from, message, Date.now()),
      onup: () => this.#reporter.resend(Date.now()),
      onotherversion: (from) => (this.hasOtherVersion ||= from === this.card.organizer),
    });
  }
}

// eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing on screen follows it
const links = new Map<string, TableConnection>();

export function connectionFor(held: HeldCard): TableConnection {
  const link =
    links.get(held.gameId) ??
    new TableConnection(held.card, held.delivery, (delivery) => holdCard({ ...held, delivery }));
  links.set(held.gameId, link);
  return link;
}

/** Carries on sending any result that did not get through before the page was closed. */
export function resumeReports(): void {
  heldCards(Date.now()).forEach(connectionFor);
}
