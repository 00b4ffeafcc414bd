import { nameKey } from '$lib/game/names';
import type { Player } from '$lib/game/record/record';
import { personNamed, personOf, personOnceNamed, type People, type Person } from './people';

interface TypedName {
  name: string;
  /** The table said that an old name does not mean the person who used to have it. */
  isSomeoneElse: boolean;
}

interface NameMatch {
  /** Missing for a new player. */
  person?: Person;
  /** Whoever used to go by the name, if nobody does now and they have no other seat. */
  oldNameOwner?: Person;
}

/** Whom the names typed for one table mean. Of two people with one name, `regulars` picks the one. */
export function matchTypedNames(
  people: People,
  names: readonly TypedName[],
  regulars: readonly Player[] = [],
): NameMatch[] {
  const preferred = regulars.map((player) => personOf(people, player));
  const named = names.map(
    ({ name }) =>
      preferred.find((person) => nameKey(person.name) === nameKey(name)) ??
      personNamed(people, name),
  );
  const seated = new Set(named.map((person) => person?.id));
  return names.map(({ name, isSomeoneElse }, index) => {
    const oldNameOwner = named[index] ? undefined : personOnceNamed(people, name);
    if (!oldNameOwner || seated.has(oldNameOwner.id)) return { person: named[index] };
    if (isSomeoneElse) return { oldNameOwner };
    seated.add(oldNameOwner.id);
    return { person: oldNameOwner, oldNameOwner };
  });
}
