import * as v from 'valibot';
import { parseJson } from '$lib/formats/flaw';
import { newId } from '$lib/util/id';
import { query, transact, type Database, type EventFactRow } from '../database/database';
import { localKeys, readLocalText, writeLocalText } from '../local';
import { announceWrite } from '../other-tabs';

// Stores the facts of events without reading them, so that backups need none of the events' code.
// Like a tap, a fact is noted in localStorage at once, and stays there until the database has it.

const JOURNAL = 'event-journal:';
const NoteSchema = v.array(v.looseObject({ event: v.string(), id: v.string(), kind: v.string() }));

/** This page's notes, in case localStorage would not take them. */
const inMemory = new Map<string, EventFactRow[]>();
let lastNoted = 0;

function notes(): [key: string, facts: EventFactRow[]][] {
  const keys = new Set([...localKeys(JOURNAL, 'localStorage'), ...inMemory.keys()]);
  return [...keys].sort().map((key) => {
    const found = inMemory.get(key) ?? parseJson(readLocalText(key));
    return [key, v.is(NoteSchema, found) ? found : []];
  });
}

export function unsavedFacts(): EventFactRow[] {
  return notes().flatMap(([, facts]) => facts);
}

export function noteFacts(facts: EventFactRow[]): void {
  // The keys sort in the order that they were made.
  lastNoted = Math.max(Date.now(), lastNoted + 1);
  const key = `${JOURNAL}${lastNoted}:${newId()}`;
  inMemory.set(key, facts);
  writeLocalText(key, JSON.stringify(facts));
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

/** Moves what any page has noted into the database. */
export async function saveFacts(): Promise<void> {
  const saved = notes();
  if (saved.length === 0) return;
  const facts = saved.flatMap(([, noted]) => noted);
  await transact('rw', (db) => addFacts(db, facts));
  announceWrite();
  for (const [key] of saved) {
    inMemory.delete(key);
    writeLocalText(key, null);
  }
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
  await saveFacts().catch(() => undefined);
  const stored = await query(({ eventFacts }) => eventFacts.where({ kind: 'create' }).toArray());
  return [...new Set([...stored, ...unsavedFacts()].map(({ event }) => event))].reverse();
}

/** Every event's facts, saved or not. */
export async function allFacts(): Promise<EventFactRow[]> {
  await saveFacts().catch(() => undefined);
  const stored = await query(({ eventFacts }) => eventFacts.toArray());
  return [...stored.map(({ seq: _, ...fact }) => fact), ...unsavedFacts()];
}

export async function eraseEvent(event: string): Promise<void> {
  await saveFacts();
  await transact('rw', ({ eventFacts }) => eventFacts.where({ event }).delete());
  announceWrite();
}
