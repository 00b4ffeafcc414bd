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

type NamesOf = (record: Person) => string[];
const presentName: NamesOf = ({ name, sameAs }) => (sameAs ? [] : [name]);
const everyName: NamesOf = ({ name, formerNames }) => [name, ...formerNames];

/**
 * Merges each of these players into somebody who has or had their name, or has one that they had, as
 * when two phones each knew that person. Two who have met stay apart, as do two whom the backup has
 * under that one name. `here` are those who were on this device before the backup came.
 */
export function matchByName(
  known: People,
  players: readonly Player[],
  games: readonly Participants[],
  { backup = [], here = known }: { backup?: readonly Person[]; here?: People } = {},
): People {
  const people = new Map(known);
  // Of two new namesakes, the later one in the list is merged into the earlier.
  const waiting = new Set(players.map(({ id }) => id));

  function match(id: PlayerId, name: string, namesOf: NamesOf, namesInBackup = namesOf): void {
    const person = people.get(id);
    if (!person || person.sameAs) return;
    const key = nameKey(name);
    const namesakesAmong = (records: readonly Person[], names: NamesOf): PlayerId[] =>
      records
        .filter((record) => names(record).some((each) => nameKey(each) === key))
        .map((record) => personOf(people, record).id);
    const inBackup = namesakesAmong(backup, namesInBackup);
    const ruledOut = inBackup.includes(id) ? inBackup : [id];
    const sameAs = namesakesAmong([...people.values()], namesOf).find(
      (other) =>
        !ruledOut.includes(other) && !waiting.has(other) && !haveMet(people, games, other, id),
    );
    if (sameAs) people.set(id, { ...person, sameAs });
  }

  // Present names go first: in a game with both Bob and Robert, our Robert is the Robert.
  for (const namesOf of [presentName, everyName]) {
    for (const { id, name } of players) {
      waiting.delete(id);
      match(id, name, namesOf);
    }
  }
  // Two people who were both here already are not joined by a name that one of them gave up.
  const foundHere = new Set([...here.values()].map((record) => personOf(people, record).id));
  for (const record of backup) {
    const { id } = personOf(people, record);
    if (!foundHere.has(id))
      for (const name of everyName(record)) match(id, name, presentName, everyName);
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
