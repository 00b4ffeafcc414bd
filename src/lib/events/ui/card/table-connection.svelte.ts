import { untrack } from 'svelte';
import { cardSigner, type Card } from '../../cards';
import { SHEET_LIMIT } from '../../formats/report';
import { EventConnection } from '../../protocol/connection.svelte';
import type { Sender } from '../../protocol/sender';
import { Reporter, UNSENT, type Delivery } from '../../protocol/reporter';
import { reportOf } from '../../reports';
import { heldCards, holdCard, releaseCard } from '../../store/held-cards';
import { packGame } from '$lib/formats/links/game-link';
import type { Game } from '$lib/game/record/record';
import { workerHasher } from '$lib/relay/hasher';
import type { ActiveGame } from '$lib/storage/play/active-game.svelte';
import { openGame } from '$lib/storage/play/open-games';
import { afterPaint } from '$lib/util/after-paint';
import type { EventServer } from '../../protocol/server';
import { eventWith } from '../../store/open-event.svelte';
import { findNextLink } from './find-next-link';
import { nextLinks } from './next-links';

/** A card's connection to the organizer. It is connected while a screen shows it, or a report has yet to get through. */
export class TableConnection {
  delivery = $state.raw<Delivery>(UNSENT);
  isInTouch = $state(false);
  hasOtherVersion = $state(false);
  connection = $state.raw<EventConnection | null>(null);
  /** Undoes `watch`. */
  stopWatching = (): void => undefined;
  readonly card: Card;
  readonly #reporter: Reporter;
  readonly #onchange: (delivery: Delivery) => void;
  #sender: Sender | null = null;
  /** The event's server, where this very page is running it. */
  #serverHere: EventServer | null = null;
  #screens = 0;

  constructor(
    card: Card,
    delivery = UNSENT,
    onchange: (delivery: Delivery) => void = () => undefined,
  ) {
    this.card = card;
    this.delivery = delivery;
    this.#onchange = onchange;
    this.#reporter = new Reporter(card, { send: this.#send }, delivery);
    this.#follow();
  }

  /** Returns what to call when the screen is left. */
  show(): () => void {
    this.#screens += 1;
    this.#follow();
    return () => void (this.#screens -= 1);
  }

  /** Reports straight to the event, where this device holds it. Returns what to call to stop. */
  reportTo(server: EventServer): () => void {
    this.#serverHere = server;
    this.#reporter.resend(Date.now());
    return () => (this.#serverHere = null);
  }

  noteCopy(copy: string): void {
    this.#reporter.noteCopy(copy);
    this.#follow();
  }

  /** Reports the game from now on, whatever is on the screen, since another phone may be keeping its score. */
  watch(active: ActiveGame): void {
    this.stopWatching();
    this.stopWatching = $effect.root(() => {
      const entries = $derived(active.confirmed.entries);
      // A tap within a turn leaves the entries as they are, and so reports nothing.
      $effect(() => {
        const game = { ...untrack(() => active.confirmed), entries };
        void afterPaint().then(() => this.#report(game));
      });
    });
  }

  async #report(game: Game): Promise<void> {
    const report = reportOf(this.card, game);
    const packed = report.isOver ? await packGame(game) : null;
    const sheet = packed?.ok && packed.value.length <= SHEET_LIMIT ? packed.value : undefined;
    this.#reporter.offer({ ...report, ...(sheet && { sheet }) }, Date.now());
    this.#follow();
  }

  /** Even a claim that is answered here goes out too, for the organizer's other windows. */
  readonly #send: Sender['send'] = (to, message) => {
    this.#sender?.send(to, message);
    const now = Date.now();
    const { key } = cardSigner(this.card.secret);
    const answer = message.kind === 'claim' && this.#serverHere?.answer(key, message, now);
    if (answer) this.#reporter.receive(this.card.organizer, answer, now);
  };

  /** Stores what has changed, and connects or disconnects to suit. */
  #follow(): void {
    const { delivery } = this.#reporter;
    if (delivery !== this.delivery) this.#onchange(delivery);
    this.delivery = delivery;
    const isOwed = delivery.report?.isOver && !delivery.heardBy && !delivery.refusal;
    if (this.#screens > 0 || isOwed) {
      if (!this.connection) void this.#connect();
    } else {
      this.connection?.close();
      this.connection = null;
    }
  }

  #tick(now: number): void {
    const here = this.#serverHere;
    if (here) this.#reporter.receive(this.card.organizer, here.status(now), now);
    this.#reporter.tick(now);
    this.isInTouch = Boolean(here ?? this.connection?.isUp) && this.#reporter.isInTouch(now);
    this.#follow();
  }

  async #connect(): Promise<void> {
    const { code, organizer, secret } = this.card;
    const connection = new EventConnection((now) => this.#tick(now));
    this.connection = connection;
    const secrets = await workerHasher.secretsOf(code);
    if (!secrets) return;
    this.#sender = connection.open('tables', cardSigner(secret), secrets, {
      onmessage: (from, message) => {
        if (this.#serverHere || from !== organizer || message.kind !== 'status') return;
        this.#reporter.receive(from, message, Date.now());
        noteCopy(code, message.copy);
      },
      onup: () => this.#reporter.resend(Date.now()),
      onotherversion: (from) => (this.hasOtherVersion ||= from === organizer),
    });
  }
}

// eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing on screen follows it
const links = new Map<string, TableConnection>();

/** Carries on sending any result that has not got through. Gives each card's connection, by its game's id. */
export async function resumeReports(): Promise<ReadonlyMap<string, TableConnection>> {
  for (const held of await heldCards(Date.now())) {
    const store = (delivery: Delivery): void => holdCard({ ...held, delivery });
    if (links.has(held.gameId)) continue;
    links.set(held.gameId, new TableConnection(held.card, held.delivery, store));
    void findNextLink(held);
  }
  return links;
}

/** Watches the games that have given no result yet, which another phone may finish while this one shows something else. */
export async function watchUnfinished(): Promise<void> {
  for (const [gameId, link] of links) {
    const opened = link.delivery.report?.isOver ? null : await openGame(gameId);
    if (opened?.ok) link.watch(opened.value);
  }
}

/** Makes ordinary games of those from an event that was erased here, unless a copy of it remains. */
export async function releaseCardsOf(code: string): Promise<void> {
  for (const [gameId, link] of await resumeReports()) {
    if (link.card.code !== code || (await eventWith(link.card))) continue;
    link.stopWatching();
    releaseCard(gameId);
    links.delete(gameId);
    nextLinks.delete(gameId);
  }
}

/** Says which copy of an event is speaking, so that the results of this phone's earlier games reach it too. */
export function noteCopy(code: string, copy: string): void {
  for (const link of links.values()) if (link.card.code === code) link.noteCopy(copy);
}
