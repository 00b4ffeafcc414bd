import { nameKey, tidyName } from '$lib/game/names';
import { sideOf, type Setup } from '$lib/game/new-game';
import { membersOf, type Player, type PlayerId } from '$lib/game/record/record';
import { newId } from '$lib/util/id';

/** What can be changed about a person. */
export type Detail = 'name' | 'colour' | 'sameAs';

/** Somebody who plays. Games know them by this id, and under the name that they had then. */
export interface Person extends Player {
  formerNames: string[];
  /** The colour that they chose, if they did. */
  colour: number | null;
  /** The person whom this one was merged into. The record stays, so that they can be separated. */
  sameAs: PlayerId | null;
  /** When somebody last chose each detail. Formats 1 to 3 have no times, and nor do the app's guesses. */
  changedAt?: Partial<Record<Detail, number>>;
}

/** Every record, by its id. */
export type People = ReadonlyMap<PlayerId, Person>;

export function peopleFrom(records: readonly Person[]): People {
  return new Map(records.map((person) => [person.id, person]));
}

export function newPerson({ id, name }: Player): Person {
  return { id, name, formerNames: [], colour: null, sameAs: null };
}

/** The person behind a player in a game, through any merges. */
export function personOf(people: People, player: Player): Person {
  let person = people.get(player.id) ?? newPerson(player);
  // Bounded, since records from a file could point in a circle.
  for (let step = 0; step < people.size && person.sameAs; step++) {
    person = people.get(person.sameAs) ?? { ...person, sameAs: null };
  }
  return person;
}

/** Each person once. */
export function everyoneIn(people: People): Person[] {
  return [...people.values()].filter((person) => personOf(people, person).id === person.id);
}

export function personNamed(people: People, name: string): Person | undefined {
  const key = nameKey(name);
  const namesakes = everyoneIn(people).filter((person) => nameKey(person.name) === key);
  return namesakes.find((person) => person.name === tidyName(name)) ?? namesakes.at(0);
}

/** Whoever once went by this name, under their own record or a merged one, if nobody does now. */
export function personOnceNamed(people: People, name: string): Person | undefined {
  if (personNamed(people, name)) return undefined;
  const key = nameKey(name);
  const record = [...people.values()].find((each) =>
    [each.name, ...each.formerNames].some((former) => nameKey(former) === key),
  );
  return record && personOf(people, record);
}

/** The player who goes by this name, or a new one. */
export function playerNamed(people: People, name: string): Player {
  return { id: personNamed(people, name)?.id ?? newId(), name: tidyName(name) };
}

/** A table with each player as the person that they are now, under their present name. */
export function asTheyAreNow(people: People, setup: Setup): Setup {
  const teams = setup.players.map((side) =>
    membersOf(side).map((member) => personOf(people, member)),
  );
  const isClear =
    new Set(teams.flat().map(({ name }) => nameKey(name))).size === teams.flat().length;
  if (!isClear) return setup;
  const players = teams.map((team, index) =>
    sideOf(
      team.map(({ id, name }) => ({ id, name })),
      setup.players[index].headStart,
    ),
  );
  return {
    ...setup,
    players,
    starter: players[setup.players.findIndex(({ id }) => id === setup.starter)].id,
  };
}

/** Zero where no time is known. */
export function changeTime(person: Person, detail: Detail): number {
  return person.changedAt?.[detail] ?? 0;
}

/** A change is always dated after the record's earlier ones, even if the clock has gone back. */
function changed<Key extends Detail>(
  person: Person,
  detail: Key,
  value: Person[Key],
  now: number,
): Person {
  const time = Math.max(now, ...Object.values(person.changedAt ?? {}).map((each) => each + 1));
  return { ...person, [detail]: value, changedAt: { ...person.changedAt, [detail]: time } };
}

/** The person, with these names among their former ones. */
export function withFormerNames(person: Person, names: readonly string[]): Person {
  const all = new Set([...person.formerNames, ...names]);
  return { ...person, formerNames: [...all].filter((name) => name !== person.name) };
}

export function renamed(person: Person, name: string, now: number): Person {
  return withFormerNames(changed(person, 'name', name, now), [person.name]);
}

export function coloured(person: Person, colour: number | null, now: number): Person {
  return changed(person, 'colour', colour, now);
}

export function mergedInto(person: Person, other: Player, now: number): Person {
  return changed(person, 'sameAs', other.id, now);
}

/** The record as a person of its own, whom only a later choice can merge into another. */
export function keptApart(person: Person, now: number): Person {
  return changed(person, 'sameAs', null, now);
}

/** A record and those that it was merged into in turn, without the person that they end at. */
export function mergesFrom(people: People, id: PlayerId): Person[] {
  const chain: Person[] = [];
  let record = people.get(id);
  while (record?.sameAs && !chain.includes(record)) {
    chain.push(record);
    record = people.get(record.sameAs);
  }
  return chain;
}

/** The records of those who, under any of their ids, are none of these players. */
export function absentFrom(people: People, players: readonly Player[]): Person[] {
  const present = new Set(players.map((player) => personOf(people, player).id));
  return [...people.values()].filter((record) => !present.has(personOf(people, record).id));
}
