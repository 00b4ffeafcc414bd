import * as v from 'valibot';
import type { Database } from '$lib/storage/database/database';
import { beginnings } from '$lib/storage/library/event-facts';
import type { EventMerge } from '$lib/storage/library/import';
import { newId } from '$lib/util/id';
import { restoreFacts } from '../formats/facts';
import { RANGES, type EventFact } from '../record';

const OfEventSchema = v.looseObject({ event: v.string(), id: v.string() });

function byEvent(found: readonly unknown[]): unknown[][] {
  const events = new Map<string, unknown[]>();
  for (const fact of found.filter((each) => v.is(OfEventSchema, each))) {
    // Earlier versions stored results for an event that had been erased, and put them in backups.
    if (!events.has(fact.event) && fact.kind === 'report') continue;
    if (!events.has(fact.event)) events.set(fact.event, []);
    events.get(fact.event)?.push(fact);
  }
  return [...events.values()];
}

/** The events here that began with one and the same fact, each with the ids of its facts once they are read. */
type Copies = Map<string, Set<string> | null>;

async function mergeEvent(
  db: Database,
  facts: EventFact[],
  copies: Copies,
  taken: Set<string>,
): Promise<EventMerge> {
  const theirs = new Map(facts.map((fact) => [fact.id, fact]));
  let earlier: string | undefined;
  for (const [event, known] of copies) {
    const ours =
      known ?? new Set((await db.eventFacts.where({ event }).toArray()).map(({ id }) => id));
    copies.set(event, ours);
    if (facts.every(({ id }) => ours.has(id))) return 'unchanged';
    if ([...ours].every((id) => theirs.has(id))) earlier ??= event;
  }
  // Two devices that both ran it have different draws, whose results cannot be mixed.
  const merge = earlier ? 'extended' : copies.size > 0 ? 'copied' : 'added';
  const event = earlier ?? (taken.has(facts[0].event) ? newId() : facts[0].event);
  const added = [...theirs.values()].filter(({ id }) => !copies.get(event)?.has(id));
  // Only leftovers of an erased event can be stored under an id that is not taken.
  if (!earlier) await db.eventFacts.where({ event }).delete();
  await db.eventFacts.bulkAdd(added.map((fact) => ({ ...fact, event })));
  copies.set(event, new Set(theirs.keys()));
  taken.add(event);
  return merge;
}

/** Merges a backup's events with those here, as part of its import, and says what became of each. */
export async function mergeEvents(db: Database, found: readonly unknown[]): Promise<EventMerge[]> {
  const families = new Map<string, Copies>();
  const copiesOf = (firstFact: string): Copies =>
    families.get(firstFact) ?? families.set(firstFact, new Map()).get(firstFact)!;
  const here = await beginnings(db);
  for (const { id, event } of here) copiesOf(id).set(event, null);
  const taken = new Set(here.map(({ event }) => event));

  const merges: EventMerge[] = [];
  for (const theirs of byEvent(found)) {
    const facts = restoreFacts(theirs);
    if (!facts.ok || facts.value[0].kind !== 'create') merges.push('unreadable');
    else if (facts.value.filter(({ kind }) => kind === 'join').length > RANGES.people.max)
      merges.push('tooLarge');
    else merges.push(await mergeEvent(db, facts.value, copiesOf(facts.value[0].id), taken));
  }
  return merges;
}
