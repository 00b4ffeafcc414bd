import { nameKey, tidyName } from '$lib/game/names';
import { sideOf, type Setup } from '$lib/game/new-game';
import { membersOf, type Player, type PlayerId } from '$lib/game/record/record';
import { newId } from '$lib/util/id';

/** Somebody who plays. Games know them by this id, and under the name that they had then. */
export interface Person extends Player {
  formerNames: string[];
  /** The colour that they chose, if they did. */
  colour: number | null;
  /** The person whom this one was merged into. The record stays, so that they can be parted. */
  sameAs: PlayerId | null;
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
  const namesakes = everyoneIn(people).filter((person) => nameKey(person.name) === nameKey(name));
  return namesakes.find((person) => person.name === tidyName(name)) ?? namesakes.at(0);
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

export function renamed(person: Person, name: string): Person {
  const formerNames = [...new Set([...person.formerNames, person.name])].filter(
    (former) => former !== name,
  );
  return { ...person, name, formerNames };
}
