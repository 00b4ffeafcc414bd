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
export async function addFacts({ eventFacts }: Database, facts: EventFactRow[]): Promise<void> {
  const wanted = facts.map(({ event, id }) => [event, id]);
  const stored = new Set((await eventFacts.where('[event+id]').anyOf(wanted).keys()).map(String));
  const unique = new Map(facts.map((fact, index) => [String(wanted[index]), fact]));
  await eventFacts.bulkAdd(
    [...unique].filter(([key]) => !stored.has(key)).map(([, fact]) => ({ ...fact })),
  );
}

/** Moves what any page has noted into the database, or throws. */
export async function writeNotes(): Promise<void> {
  const noted = notes();
  if (noted.length === 0) return;
  const facts = noted.flatMap(([, each]) => each);
  await transact((db) => addFacts(db, facts));
  for (const [name] of noted) {
    inMemory.delete(name);
    journal.remove(name);
  }
}

/** Settles once every fact is saved, or saving has failed and will be tried again. */
export function saveFacts(): Promise<void> {
  return loop.save();
}

/** One event's stored facts in order, or only those after the one with this `seq`. */
export function storedFacts(event: string, after?: number): Promise<EventFactRow[]> {
  return query(({ eventFacts }) =>
    (after === undefined
      ? eventFacts.where({ event })
      : eventFacts
          .where('seq')
          .above(after)
          .and((fact) => fact.event === event)
    ).toArray(),
  );
}

/** The ids of the events on this device, the latest first. */
export async function eventIds(): Promise<string[]> {
  await saveFacts();
  const stored = await query(({ eventFacts }) => eventFacts.where({ kind: 'create' }).toArray());
  return [...new Set([...stored, ...unsavedFacts()].map(({ event }) => event))].reverse();
}

/** Every event's facts, saved or not. */
export async function allFacts(): Promise<EventFactRow[]> {
  await saveFacts();
  const stored = await query(({ eventFacts }) => eventFacts.toArray());
  return [...stored.map(({ seq: _, ...fact }) => fact), ...unsavedFacts()];
}

export async function eraseEvent(event: string): Promise<void> {
  await writeNotes();
  await transact(({ eventFacts }) => eventFacts.where({ event }).delete());
}
