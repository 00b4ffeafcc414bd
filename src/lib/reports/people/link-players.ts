import { withNumber } from '$lib/game/names';
import type { Player, PlayerId } from '$lib/game/record/record';
import { newcomersIn, playersIn, withPlayersOf, type Participants } from './matching';
import {
  keptApart,
  mergedInto,
  peopleFrom,
  personNamed,
  personOf,
  personOnceNamed,
  type People,
  type Person,
} from './people';

// A link can come from anyone, so its players count as people here only if the saver agrees.

/** A player who is new here, and the person here who has or had their name. */
interface Namesakes {
  player: Player;
  person: Person;
}

export function namesakesIn(people: People, game: Participants): Namesakes[] {
  const matched = withPlayersOf(people, [game]);
  return newcomersIn(people, [game])
    .map((player) => ({ player, person: personOf(matched, player) }))
    .filter(({ person }) => people.has(person.id));
}

/** The namesakes who are probably ours. One name in common with a table of strangers proves little. */
export function likelyOurs(people: People, game: Participants): PlayerId[] {
  const ids = namesakesIn(people, game).map(({ player }) => player.id);
  const known = playersIn(game).filter(({ id }) => people.has(id));
  return known.length + ids.length > 1 ? ids : [];
}

/** "Ann (2)", so that the name Ann goes on meaning our own. */
export function numberedName(people: People, name: string): string {
  return withNumber(name, (each) =>
    Boolean(personNamed(people, each) ?? personOnceNamed(people, each)),
  );
}

/** Records for a game's new players, where those with these ids are their namesakes here. */
export function recordsFor(
  people: People,
  game: Participants,
  ours: readonly PlayerId[],
  now: number,
): Person[] {
  const namesakes = namesakesIn(people, game);
  const records: Person[] = [];
  for (const record of newcomersIn(people, [game])) {
    const person = namesakes.find(({ player }) => player.id === record.id)?.person;
    if (!person) records.push(record);
    else if (ours.includes(record.id)) records.push(mergedInto(record, person, now));
    else {
      const name = numberedName(peopleFrom([...people.values(), ...records]), record.name);
      records.push(keptApart({ ...record, name }, now));
    }
  }
  return records;
}
