import { createContext } from 'svelte';
import { boardOf } from '../board';
import { organizerOf } from '../cards';
import { EventConnection } from '../protocol/connection.svelte';
import { EventServer, type Stray } from '../protocol/server';
import type { InterimReport } from '../standings';
import type { OpenEvent } from '../store/open-event.svelte';
import { copyIdOf, interimReports } from '../store/scratch';

/** An event on the organizer's device, in touch with its tables and boards. Make it in a component. */
export class HostedEvent {
  /** These follow the server at each tick, so that a burst of reports is drawn once. */
  interim = $state.raw<readonly InterimReport[]>([]);
  warning = $state<Stray | 'otherVersion' | null>(null);
  /** Whether the tables and boards are following this event's copy in another browser. */
  isRunElsewhere = $state(false);
  readonly event: OpenEvent;
  readonly server: EventServer;
  readonly connection = new EventConnection((now) => this.#tick(now));
  readonly board = $derived.by(() => boardOf(this.event.state, this.interim));
  readonly #copy: string;

  constructor(event: OpenEvent) {
    const { id, keys } = event.state;
    const me = organizerOf(keys);
    const onup = (): void => this.server.restart();
    const tables = this.connection.open('tables', me, keys, {
      onmessage: (from, message) => this.server.fromTable(from, message, Date.now()),
      onotherversion: () => (this.warning = 'otherVersion'),
      onup,
    });
    const boards = this.connection.open('boards', me, keys, {
      onmessage: (from, message) => this.server.fromBoard(from, message),
      onup,
    });
    this.event = event;
    this.#copy = copyIdOf(id);
    this.server = new EventServer(event, {
      tables,
      boards,
      copy: this.#copy,
      openedAt: Date.now(),
      interim: interimReports.read(id),
    });
    this.interim = this.server.interim;
    $effect(() => () => this.connection.close());
  }

  #tick(now: number): void {
    const { server } = this;
    server.tick(now);
    if (server.interim !== this.interim) interimReports.write(this.event.state.id, server.interim);
    this.interim = server.interim;
    this.warning = server.takeStray() ?? this.warning;
    this.isRunElsewhere = !server.isSpeaking && server.rival?.copy !== this.#copy;
  }
}

export const [getHostedEvent, setHostedEvent] = createContext<HostedEvent>();
