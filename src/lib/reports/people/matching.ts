import { nameKey } from '$lib/game/names';
import type { Player, PlayerId } from '$lib/game/record/record';
import {
  changeTime,
  mergesFrom,
  newPerson,
  peopleFrom,
  personOf,
  type People,
  type Person,
} from './people';

/** Who took part in a game. */
export interface Participants {
  players: Player[];
  formerPlayers?: Player[];
}

export function playersIn({ players, formerPlayers = [] }: Participants): Player[] {
  return [...players, ...formerPlayers];
}

/** Two who sat at one table cannot be one person. */
export function haveMet(
  people: People,
  games: readonly Participants[],
  a: PlayerId,
  b: PlayerId,
): boolean {
  return games.some(({ players }) => {
    const ids = players.map((player) => personOf(people, player).id);
    return ids.includes(a) && ids.includes(b);
  });
}

/** A new record for each player who has none, named as in the first of these games that they are in. */
export function newcomersIn(people: People, games: readonly Participants[]): Person[] {
  const newcomers = new Map<PlayerId, Person>();
  for (const player of games.flatMap(playersIn)) {
    if (!people.has(player.id) && !newcomers.has(player.id))
      newcomers.set(player.id, newPerson(player));
  }
  return [...newcomers.values()];
}

const presentName = ({ name, sameAs }: Person): string[] => (sameAs ? [] : [name]);
const everyName = ({ name, formerNames }: Person): string[] => [name, ...formerNames];

/**
 * Merges each of these players into somebody who has or had the same name, as when two phones each
 * knew that person. Two who have met stay apart, as do two whom the backup has under that one name.
 */
export function matchByName(
  known: People,
  players: readonly Player[],
  games: readonly Participants[],
  backup: readonly Person[] = [],
): People {
  const people = new Map(known);
  // Of two new namesakes, the later one in the list is merged into the earlier.
  const waiting = new Set(players.map(({ id }) => id));

  function match(person: Person, namesOf: (record: Person) => string[]): void {
    const key = nameKey(person.name);
    const namesakesAmong = (records: readonly Person[]): PlayerId[] =>
      records
        .filter((record) => namesOf(record).some((name) => nameKey(name) === key))
        .map((record) => personOf(people, record).id);
    const inBackup = namesakesAmong(backup);
    const ruledOut = inBackup.includes(person.id) ? inBackup : [person.id];
    const sameAs = namesakesAmong([...people.values()]).find(
      (id) => !ruledOut.includes(id) && !waiting.has(id) && !haveMet(people, games, id, person.id),
    );
    if (sameAs) people.set(person.id, { ...person, sameAs });
  }

  // Present names go first: in a game with both Bob and Robert, our Robert is the Robert.
  for (const namesOf of [presentName, everyName]) {
    for (const { id } of players) {
      const person = people.get(id);
      waiting.delete(id);
      if (person && !person.sameAs) match(person, namesOf);
    }
  }
  return people;
}

/** Undoes any merge that makes one person of two who sat in the same game. */
export function separateRivals(known: People, games: readonly Participants[]): People {
  const people = new Map(known);
  // The app's own guesses, which have no time, are undone first, and then the latest merge.
  const doubt = (record: Person): number => changeTime(record, 'sameAs') || Number.MAX_VALUE;
  for (const { players } of games) {
    for (const [index, a] of players.entries()) {
      for (const b of players.slice(index + 1)) {
        if (personOf(people, a).id !== personOf(people, b).id) continue;
        const [fromA, fromB] = [mergesFrom(people, a.id), mergesFrom(people, b.id)];
        const wrong = [...fromA, ...fromB]
          .filter((record) => fromA.includes(record) !== fromB.includes(record))
          .sort((x, y) => doubt(y) - doubt(x))
          .at(0);
        if (wrong) people.set(wrong.id, { ...wrong, sameAs: null });
      }
    }
  }
  return people;
}

/** The people, with a record for every player in these games, which come newest first. */
export function withPlayersOf(known: People, games: readonly Participants[]): People {
  const newcomers = newcomersIn(known, games);
  const people = separateRivals(peopleFrom([...known.values(), ...newcomers]), games);
  return matchByName(people, newcomers, games);
}
