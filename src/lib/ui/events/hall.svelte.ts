import { boardOf } from '$lib/events/board';
import { cardSigner, organizerOf, type Card } from '$lib/events/cards';
import type { EventMessage } from '$lib/events/formats/messages';
import { Connection } from '$lib/events/link/connection.svelte';
import { Desk } from '$lib/events/link/desk';
import type { Line } from '$lib/events/link/line';
import type { LiveReport } from '$lib/events/standings';
import { keepLiveReports, keptLiveReports } from '$lib/events/store/live-reports';
import type { OpenEvent } from '$lib/events/store/open-event.svelte';

/** An event on the organizer's device, in touch with its tables and boards. Make it in a component. */
export class Hall {
  /** These follow the desk at each tick, so that a burst of reports is drawn once. */
  live = $state.raw<readonly LiveReport[]>([]);
  intruder = $state.raw<Desk['intruder']>(null);
  hasOtherVersion = $state(false);
  readonly event: OpenEvent;
  readonly connection = new Connection((now) => this.#tick(now));
  readonly board = $derived.by(() => boardOf(this.event.state, this.live));
  readonly #desk: Desk;
  #ownTable: { key: string; onmessage: (message: EventMessage) => void } | null = null;

  constructor(event: OpenEvent) {
    const { keys } = event.state;
    const me = organizerOf(keys);
    const tables = this.connection.open('tables', me, keys, {
      onmessage: (from, message) => this.#desk.fromTable(from, message),
      onotherversion: () => (this.hasOtherVersion = true),
    });
    const boards = this.connection.open('boards', me, keys, {
      onmessage: (from, message) => this.#desk.fromBoard(from, message, Date.now()),
    });
    this.event = event;
    const send: Line['send'] = (to, message) => {
      tables.send(to, message);
      if (to === null || to === this.#ownTable?.key) this.#ownTable?.onmessage(message);
    };
    this.#desk = new Desk(event, { send }, boards, keptLiveReports());
    this.live = this.#desk.live;
    $effect(() => () => this.connection.close());
  }

  /** A line for a table that is scored on this very device, which needs no relay. */
  lineFor({ secret }: Card, onmessage: (message: EventMessage) => void): Line {
    const { key } = cardSigner(secret);
    this.#ownTable = { key, onmessage };
    return { send: (_, message) => this.#desk.fromTable(key, message) };
  }

  dismiss(): void {
    this.#desk.intruder = null;
    this.intruder = null;
    this.hasOtherVersion = false;
  }

  #tick(now: number): void {
    this.#desk.tick(now);
    if (this.#desk.live !== this.live) keepLiveReports(this.#desk.live);
    this.live = this.#desk.live;
    this.intruder = this.#desk.intruder;
  }
}
