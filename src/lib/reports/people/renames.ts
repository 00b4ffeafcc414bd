import { nameKey } from '$lib/game/names';
import type { Game, Player } from '$lib/game/record/record';
import { renamesIn, type GameRename } from './game-renames';
import { haveMet, type Participants } from './matching';
import {
  changeTime,
  everyoneIn,
  keptApart,
  mergedInto,
  mergesFrom,
  personOf,
  renamed,
  withFormerNames,
  type People,
  type Person,
} from './people';

// What a rename within a game does to the people on this device. It never leaves two with one name.

/** Somebody other than this player who goes by the name. */
export function namesakeOf(people: People, player: Player, name: string): Person | undefined {
  const [{ id }, key] = [personOf(people, player), nameKey(name)];
  return everyoneIn(people).find((other) => other.id !== id && nameKey(other.name) === key);
}

/** Whether a record was made from the game while the rename stood, and so never had the old name. */
function cameRenamed(record: Person, { id, name }: GameRename): boolean {
  return record.id === id && record.name === name && changeTime(record, 'name') === 0;
}

function withNameBack(people: People, record: Person, name: string, now: number): Person | null {
  const isTaken = everyoneIn(people).some(
    (other) => other.id !== record.id && nameKey(other.name) === nameKey(name),
  );
  // The undone name was a mistake, so it must not lead to this person when it is typed again.
  const formerNames = record.formerNames.filter((former) => former !== name);
  return isTaken ? null : { ...renamed(record, name, now), formerNames };
}

/** The record to store when a rename is undone, or null if what it did is no longer so. */
export function withoutRename(people: People, rename: GameRename, now: number): Person | null {
  const { id, name, from, madeAt } = rename;
  const person = personOf(people, rename);
  if (nameKey(person.name) !== nameKey(name)) return null;
  const merged = mergesFrom(people, id).at(-1);
  if (merged && cameRenamed(merged, rename))
    return withNameBack(people, keptApart(merged, now), from, now);
  if (merged && changeTime(merged, 'sameAs') >= madeAt) return keptApart(merged, now);
  if (cameRenamed(person, rename)) return withNameBack(people, person, from, now);
  // The game may know them by an older name than the one that the rename replaced.
  const replaced = person.formerNames.at(-1);
  const wasRenamed = replaced && changeTime(person, 'name') >= madeAt;
  return wasRenamed ? withNameBack(people, person, replaced, now) : null;
}

/** When somebody on this device last said who this player is or what they are called. */
function lastChoice(people: People, player: Player): number {
  const person = personOf(people, player);
  const merges = [...mergesFrom(people, player.id), person];
  return Math.max(
    changeTime(person, 'name'),
    ...merges.map((record) => changeTime(record, 'sameAs')),
  );
}

function withRename(
  people: People,
  rename: GameRename,
  games: readonly Participants[],
): Person | null {
  const { name, settledAt } = rename;
  const person = personOf(people, rename);
  if (person.name === name) return null;
  const namesake = namesakeOf(people, person, name);
  if (!namesake) return renamed(person, name, settledAt);
  const canMerge = !haveMet(people, games, person.id, namesake.id);
  return canMerge ? mergedInto(person, namesake, settledAt) : null;
}

/**
 * A game file or a link has no people, but its record shows who was given a new name in it, and who
 * got their old one back. Whatever was chosen here since then stands.
 */
export function followRenames(known: People, game: Game, games: readonly Participants[]): People {
  const people = new Map(known);
  const store = (record: Person | null): boolean =>
    Boolean(record && people.set(record.id, record));
  const all = renamesIn(game);
  for (const id of new Set(all.map((rename) => rename.id))) {
    if (!known.has(id)) continue;
    const latestFirst = all.filter((rename) => rename.id === id).reverse();
    const chosenAt = lastChoice(known, latestFirst[0]);
    let wasUndone = false;
    for (const rename of latestFirst.filter(({ isUndone }) => isUndone)) {
      if (rename.settledAt >= chosenAt && store(withoutRename(people, rename, rename.settledAt)))
        wasUndone = true;
    }
    const standing = latestFirst.find(({ isUndone }) => !isUndone);
    if (!standing) continue;
    const person = personOf(known, standing);
    // A name with no time is later than those that it replaced, unless it came from this game.
    const isOutdated =
      changeTime(person, 'name') === 0 &&
      person.formerNames.includes(standing.name) &&
      !latestFirst.some((rename) => cameRenamed(person, rename));
    if (wasUndone || (standing.settledAt > chosenAt && !isOutdated))
      store(withRename(people, standing, games));
  }
  return people;
}

/** The people, with the names that they gave up in this game among their former ones. */
export function withNamesGivenUp(known: People, game: Game): People {
  const people = new Map(known);
  for (const { id, from, isUndone } of renamesIn(game)) {
    const record = people.get(id);
    if (!record || isUndone || record.formerNames.includes(from)) continue;
    // These go first, since the last former name is the one that an undone rename goes back to.
    people.set(id, withFormerNames({ ...record, formerNames: [from] }, record.formerNames));
  }
  return people;
}
