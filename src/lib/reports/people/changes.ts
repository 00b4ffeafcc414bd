import { nameKey } from '$lib/game/names';
import { everyoneIn, personOf, type People, type Person } from './people';

/** Something that an import did to the people here. `person` is a name as it is afterwards. */
export type PersonChange =
  | { code: 'coloured' | 'matched'; person: string }
  | { code: 'renamed' | 'merged' | 'separated'; person: string; name: string };

function joined({ name }: Person, person: Person): PersonChange {
  return nameKey(name) === nameKey(person.name)
    ? { code: 'matched', person: person.name }
    : { code: 'merged', person: person.name, name };
}

/** What became of somebody who was listed here before. */
function changesTo(old: Person, before: People, after: People): PersonChange[] {
  const person = personOf(after, old);
  // A merge can be turned round, which leaves the same person under another of their ids.
  if (personOf(before, person).id !== old.id) return [joined(old, person)];
  const changes: PersonChange[] = [];
  if (person.name !== old.name)
    changes.push({ code: 'renamed', person: person.name, name: old.name });
  if (person.colour !== old.colour) changes.push({ code: 'coloured', person: person.name });
  return changes;
}

/** How the people who were here have changed. Newcomers who are nobody from here are left out. */
export function peopleChanges(before: People, after: People): PersonChange[] {
  const changes = everyoneIn(before).flatMap((old) => changesTo(old, before, after));
  for (const record of after.values()) {
    const person = personOf(after, record);
    const old = before.get(record.id);
    if (!old && before.has(person.id)) changes.push(joined(record, person));
    if (!old?.sameAs || old.sameAs === record.sameAs) continue;
    const left = personOf(after, personOf(before, old));
    if (left.id === person.id) continue;
    changes.push({ code: 'separated', person: left.name, name: record.name });
    if (person.id !== record.id) changes.push(joined(record, person));
  }
  return [...new Map(changes.map((change) => [JSON.stringify(change), change])).values()];
}
