import { withReadTimeout } from '$lib/storage/database/read-timeout';
import {
  eventIds,
  factsAfter,
  noteFacts,
  saveFacts,
  storedFacts,
  unsavedFacts,
} from '$lib/storage/library/event-facts';
import { accept, refuse, type Result } from '$lib/util/result';
import { factOf, factsNotIn } from '../changes';
import { restoreFacts } from '../formats/facts';
import type { EventChange, EventFact, Place } from '../record';
import { replayEvent } from '../replay';
import { tableAt, type EventState } from '../state';

export type UnopenedEvent = 'unknown' | 'unavailable' | 'newer' | 'damaged';

/** An event in memory. Every change is made at once, and saved afterwards. */
export class OpenEvent {
  state: EventState;
  /** Whether another page has erased it, as of the last `sync`. */
  isErased = $state(false);
  #stored: EventFact[];
  #lastSeq: number | undefined;
  #unsaved: EventFact[];
  #work: Promise<void> = Promise.resolve();

  constructor(
    state: EventState,
    stored: EventFact[],
    lastSeq: number | undefined,
    unsaved: EventFact[],
  ) {
    this.state = $state.raw(state);
    this.#stored = stored;
    this.#lastSeq = lastSeq;
    this.#unsaved = unsaved;
  }

  add(...changes: EventChange[]): void {
    const facts = changes.map((change) => factOf(this.state.id, change, Date.now()));
    noteFacts(facts);
    this.#unsaved = [...this.#unsaved, ...facts];
    this.#replay();
    void this.sync();
  }

  /** Saves what is unsaved, and catches up with what other tabs have stored. */
  sync(): Promise<void> {
    // A failure to save is reported and retried by itself, and the next sync catches up.
    this.#work = this.#work
      .then(() => withReadTimeout(saveFacts()))
      .then(() => this.#catchUp())
      .catch(() => undefined);
    return this.#work;
  }

  async #catchUp(): Promise<void> {
    const { id: event } = this.state;
    const rows = await withReadTimeout(
      this.#lastSeq === undefined ? storedFacts(event) : factsAfter(event, this.#lastSeq),
    );
    this.isErased = rows === null;
    if (!rows) return;
    const added = restoreFacts(rows);
    if (!added.ok || rows.length === 0) return;
    const isOwn = added.value.every(({ id }, index) => id === this.#unsaved[index]?.id);
    this.#stored = [...this.#stored, ...added.value];
    this.#lastSeq = rows.at(-1)?.seq;
    this.#unsaved = factsNotIn(added.value, this.#unsaved);
    if (!isOwn) this.#replay();
  }

  #replay(): void {
    this.state = replayEvent([...this.#stored, ...this.#unsaved]) ?? this.state;
  }
}

export async function openEvent(id: string): Promise<Result<OpenEvent, UnopenedEvent>> {
  // The notes are read first, since another tab may move them into the database meanwhile.
  const noted = restoreFacts(unsavedFacts().filter(({ event }) => event === id));
  const rows = await withReadTimeout(storedFacts(id)).catch(() => null);
  const stored = restoreFacts(rows ?? []);
  if (!stored.ok) return stored;
  if (!noted.ok) return noted;
  const unsaved = factsNotIn(stored.value, noted.value);
  const state = replayEvent([...stored.value, ...unsaved]);
  if (!state) return refuse(rows ? 'unknown' : 'unavailable');
  const event = new OpenEvent(state, stored.value, rows?.at(-1)?.seq, unsaved);
  if (unsaved.length > 0) void event.sync();
  return accept(event);
}

/** Every event on this device, the latest first. */
export async function allEvents(): Promise<
  { id: string; opened: Result<OpenEvent, UnopenedEvent> }[]
> {
  const ids = await eventIds();
  return Promise.all(ids.map(async (id) => ({ id, opened: await openEvent(id) })));
}

/** Those that are neither damaged nor from a newer version. */
export async function readableEvents(): Promise<OpenEvent[]> {
  return (await allEvents()).flatMap(({ opened }) => (opened.ok ? [opened.value] : []));
}

/** The event that has this table, if this device is its organizer's. */
export async function eventWith(table: Place): Promise<OpenEvent | undefined> {
  return (await readableEvents()).find(({ state }) => tableAt(state, table));
}
