import * as v from 'valibot';
import type { Database } from '$lib/storage/database/database';
import { addFacts } from '$lib/storage/library/event-facts';
import type { EventMerge } from '$lib/storage/library/import';
import { newId } from '$lib/util/id';
import { restoreFacts } from '../formats/facts';
import type { EventFact } from '../record';

const OfEventSchema = v.looseObject({ event: v.string(), id: v.string() });

function byEvent(facts: readonly unknown[]): Map<string, v.InferOutput<typeof OfEventSchema>[]> {
  const events = new Map<string, v.InferOutput<typeof OfEventSchema>[]>();
  for (const fact of facts.filter((each) => v.is(OfEventSchema, each))) {
    if (!events.has(fact.event)) events.set(fact.event, []);
    events.get(fact.event)?.push(fact);
  }
  return events;
}

/** `copies` has the ids of the facts of each event here that began as this one did. */
function mergeOf(
  facts: EventFact[],
  copies: [string, Set<string>][],
): { merge: EventMerge; event: string } {
  const theirs = new Set(facts.map(({ id }) => id));
  const later = copies.find(([, ours]) => facts.every(({ id }) => ours.has(id)));
  if (later) return { merge: 'unchanged', event: later[0] };
  const earlier = copies.find(([, ours]) => [...ours].every((id) => theirs.has(id)));
  if (earlier) return { merge: 'extended', event: earlier[0] };
  // Two devices that both ran it have different draws, whose results cannot be mixed.
  return copies.length > 0
    ? { merge: 'copied', event: newId() }
    : { merge: 'added', event: facts[0].event };
}

/** Merges a backup's events with those here, as part of its import, and says what became of each. */
export async function mergeEvents(db: Database, found: readonly unknown[]): Promise<EventMerge[]> {
  const merges: EventMerge[] = [];
  for (const theirs of byEvent(found).values()) {
    const facts = restoreFacts(theirs);
    if (!facts.ok || facts.value[0].kind !== 'create') {
      merges.push('unreadable');
      continue;
    }
    const copies = [...byEvent(await db.eventFacts.toArray())]
      .filter(([, [first]]) => first.id === facts.value[0].id)
      .map(([event, ours]): [string, Set<string>] => [event, new Set(ours.map(({ id }) => id))]);
    const { merge, event } = mergeOf(facts.value, copies);
    if (merge !== 'unchanged')
      await addFacts(
        db,
        facts.value.map((fact) => ({ ...fact, event })),
      );
    merges.push(merge);
  }
  return merges;
}
