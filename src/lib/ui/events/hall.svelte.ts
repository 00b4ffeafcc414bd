import { boardOf } from '$lib/events/board';
import { organizerOf } from '$lib/events/cards';
import { Connection } from '$lib/events/link/connection.svelte';
import { Desk } from '$lib/events/link/desk';
import type { LiveReport } from '$lib/events/standings';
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
    this.#desk = new Desk(event, tables, boards);
    $effect(() => () => this.connection.close());
  }

  dismiss(): void {
    this.#desk.intruder = null;
    this.intruder = null;
    this.hasOtherVersion = false;
  }

  #tick(now: number): void {
    this.#desk.tick(now);
    this.live = this.#desk.live;
    this.intruder = this.#desk.intruder;
  }
}
