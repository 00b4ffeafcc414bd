import { nameKey } from '$lib/game/names';
import type { Player, PlayerId } from '$lib/game/record/record';
import { everyoneIn, newPerson, personOf, type People, type Person } from './people';

/** Who took part in a game. */
export interface Attendance {
  players: Player[];
  formerPlayers?: Player[];
}

export function playersIn({ players, formerPlayers = [] }: Attendance): Player[] {
  return [...players, ...formerPlayers];
}

/** Two who sat at one table cannot be one person. */
export function haveMet(
  people: People,
  games: readonly Attendance[],
  a: PlayerId,
  b: PlayerId,
): boolean {
  return games.some(({ players }) => {
    const ids = players.map((player) => personOf(people, player).id);
    return ids.includes(a) && ids.includes(b);
  });
}

/**
 * Records for the players who have none, in games that come newest first, and for those that a
 * backup brings. One who has a known person's name is that person, as when two phones each knew
 * them, unless the two have met.
 */
export function enrol(
  known: People,
  games: readonly Attendance[],
  brought: readonly Person[] = [],
): Person[] {
  const people = new Map(known);
  const broughtIds = new Set(brought.map(({ id }) => id));
  const added: Person[] = [];
  for (const arrival of [...brought, ...games.flatMap(playersIn).map(newPerson)]) {
    if (people.has(arrival.id)) continue;
    const hasName = (name: string): boolean => nameKey(name) === nameKey(arrival.name);
    // Two whom a backup keeps apart stay apart.
    const others = everyoneIn(people).filter(
      ({ id }) => !(broughtIds.has(id) && broughtIds.has(arrival.id)),
    );
    const namesake = [
      ...others.filter(({ name }) => hasName(name)),
      ...others.filter(({ formerNames }) => formerNames.some(hasName)),
    ].find(({ id }) => !haveMet(people, games, id, arrival.id));
    const person = { ...arrival, sameAs: arrival.sameAs ?? namesake?.id ?? null };
    people.set(person.id, person);
    added.push(person);
  }
  return added;
}
