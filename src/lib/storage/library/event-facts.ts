import * as v from 'valibot';
import { read } from '$lib/formats/flaw';
import { newId } from '$lib/util/id';
import { query, transact, type Database, type EventFactRow } from '../database/database';
import { Journal } from '../journal';
import { SaveLoop } from '../save-loop';

// Stores the facts of events without reading them, so that backups need none of the events' code.
// Like a tap, a fact is journaled at once, and its note stays until the database has it.

/** What a failure to save any event is reported under. No game has such an id. */
export const EVENTS_ID = ' events';

const NoteSchema = v.array(v.looseObject({ event: v.string(), id: v.string(), kind: v.string() }));
const journal = new Journal<EventFactRow[]>('event-journal:', (found) => read(NoteSchema, found));
const loop = new SaveLoop({
  id: EVENTS_ID,
  isSaved: () => notes().length === 0,
  write: writeNotes,
});

/** This page's notes, in case the journal would not take them. */
const inMemory = new Map<string, EventFactRow[]>();
let lastNoted = 0;

/** Every page's, in the order that they were made. */
function notes(): [name: string, facts: EventFactRow[]][] {
  return [...new Map([...journal.readAll(), ...inMemory])].sort(([a], [b]) => (a < b ? -1 : 1));
}

export function unsavedFacts(): EventFactRow[] {
  return notes().flatMap(([, facts]) => facts);
}

export function noteFacts(facts: EventFactRow[]): void {
  lastNoted = Math.max(Date.now(), lastNoted + 1);
  const name = `${lastNoted}:${newId()}`;
  inMemory.set(name, facts);
  journal.write(name, facts);
}

/** Adds those that are not stored yet. */
async function addFacts({ eventFacts }: Database, facts: EventFactRow[]): Promise<void> {
  const wanted = facts.map(({ event, id }) => [event, id]);
  const stored = new Set((await eventFacts.where('[event+id]').anyOf(wanted).keys()).map(String));
  const unique = new Map(facts.map((fact, index) => [String(wanted[index]), fact]));
  await eventFacts.bulkAdd(
    [...unique].filter(([key]) => !stored.has(key)).map(([, fact]) => ({ ...fact })),
  );
}

/** Leaves out the facts of events that neither exist nor begin among them, as after one is erased. */
function ofLiveEvents(facts: EventFactRow[], existing: string[] = []): EventFactRow[] {
  const live = new Set(existing);
  return facts.filter(({ event, kind }) => (kind === 'create' ? live.add(event) : live).has(event));
}

/** The first fact of every stored event. */
export function beginnings({ eventFacts }: Database): Promise<EventFactRow[]> {
  return eventFacts.where({ kind: 'create' }).toArray();
}

/** Moves what any page has noted into the database, or throws. */
export async function writeNotes(): Promise<void> {
  const noted = notes();
  if (noted.length === 0) return;
  const facts = noted.flatMap(([, each]) => each);
  await transact(async (db) => {
    const existing = (await beginnings(db)).map(({ event }) => event);
    await addFacts(db, ofLiveEvents(facts, existing));
  });
  for (const [name] of noted) {
    inMemory.delete(name);
    journal.remove(name);
  }
}

/** Settles once every fact is saved, or saving has failed and will be tried again. */
export function saveFacts(): Promise<void> {
  return loop.save();
}

/** One event's stored facts, in order. */
export function storedFacts(event: string): Promise<EventFactRow[]> {
  return query(({ eventFacts }) => eventFacts.where({ event }).toArray());
}

/** Those that were stored after the one with this `seq`. Null if that one has been erased. */
export function factsAfter(event: string, seq: number): Promise<EventFactRow[] | null> {
  return query(async ({ eventFacts }) => {
    const keys = await eventFacts.where({ event }).primaryKeys();
    if (!keys.includes(seq)) return null;
    const later = await eventFacts.bulkGet(keys.filter((key) => key > seq));
    return later.filter((fact) => fact !== undefined);
  });
}

/** The ids of the events on this device, the latest first. */
export async function eventIds(): Promise<string[]> {
  await saveFacts();
  const noted = unsavedFacts().filter(({ kind }) => kind === 'create');
  return [...new Set([...(await query(beginnings)), ...noted].map(({ event }) => event))].reverse();
}

/** Every event's facts, saved or not. */
export async function allFacts(): Promise<EventFactRow[]> {
  await saveFacts();
  const stored = await query(({ eventFacts }) => eventFacts.toArray());
  return ofLiveEvents([...stored.map(({ seq: _, ...fact }) => fact), ...unsavedFacts()]);
}

export async function eraseEvent(event: string): Promise<void> {
  await writeNotes();
  await transact(({ eventFacts }) => eventFacts.where({ event }).delete());
}
