import { createContext } from 'svelte';
import { boardOf } from '../board';
import { cardSigner, organizerOf, type Card } from '../cards';
import type { EventMessage } from '../formats/messages';
import { EventConnection } from '../protocol/connection.svelte';
import { EventServer } from '../protocol/server';
import type { Sender } from '../protocol/sender';
import type { InterimReport } from '../standings';
import { keepInterimReports, keptInterimReports } from '../store/interim-reports';
import type { OpenEvent } from '../store/open-event.svelte';

/** An event on the organizer's device, in touch with its tables and boards. Make it in a component. */
export class HostedEvent {
  /** These follow the server at each tick, so that a burst of reports is drawn once. */
  interim = $state.raw<readonly InterimReport[]>([]);
  intruder = $state.raw<EventServer['intruder']>(null);
  hasOtherVersion = $state(false);
  readonly event: OpenEvent;
  readonly connection = new EventConnection((now) => this.#tick(now));
  readonly board = $derived.by(() => boardOf(this.event.state, this.interim));
  readonly #server: EventServer;
  #ownTable: { key: string; onmessage: (message: EventMessage) => void } | null = null;

  constructor(event: OpenEvent) {
    const { keys } = event.state;
    const me = organizerOf(keys);
    const tables = this.connection.open('tables', me, keys, {
      onmessage: (from, message) => this.#server.fromTable(from, message),
      onotherversion: () => (this.hasOtherVersion = true),
    });
    const boards = this.connection.open('boards', me, keys, {
      onmessage: (from, message) => this.#server.fromBoard(from, message, Date.now()),
    });
    this.event = event;
    const send: Sender['send'] = (to, message) => {
      tables.send(to, message);
      if (to === null || to === this.#ownTable?.key) this.#ownTable?.onmessage(message);
    };
    this.#server = new EventServer(event, { send }, boards, keptInterimReports());
    this.interim = this.#server.interim;
    $effect(() => () => this.connection.close());
  }

  /** A sender for a table that is scored on this very device, which needs no relay. */
  senderFor({ secret }: Card, onmessage: (message: EventMessage) => void): Sender {
    const { key } = cardSigner(secret);
    this.#ownTable = { key, onmessage };
    return { send: (_, message) => this.#server.fromTable(key, message) };
  }

  dismiss(): void {
    this.#server.intruder = null;
    this.intruder = null;
    this.hasOtherVersion = false;
  }

  #tick(now: number): void {
    this.#server.tick(now);
    if (this.#server.interim !== this.interim) keepInterimReports(this.#server.interim);
    this.interim = this.#server.interim;
    this.intruder = this.#server.intruder;
  }
}

export const [getHostedEvent, setHostedEvent] = createContext<HostedEvent>();
