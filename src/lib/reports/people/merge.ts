import type { Game, PlayerId } from '$lib/game/record/record';
import { matchByName, separateRivals, withPlayersOf, type Participants } from './matching';
import {
  changeTime,
  everyoneIn,
  mergesFrom,
  peopleFrom,
  personOf,
  withFormerNames,
  type Detail,
  type People,
  type Person,
} from './people';
import { followRenames, withNamesGivenUp } from './renames';

// How the people in a backup join those on this device. For each detail, the latest change wins.

type Records = Map<PlayerId, Person>;

function isLater(theirs: Person, ours: Person, detail: Detail): boolean {
  const [theirTime, ourTime] = [changeTime(theirs, detail), changeTime(ours, detail)];
  if (theirTime > 0 || ourTime > 0) return theirTime > ourTime;
  // Without times, a name is later than those that it replaced, and any choice is later than none.
  if (detail !== 'name') return ours[detail] === null && theirs[detail] !== null;
  return theirs.formerNames.includes(ours.name) && !ours.formerNames.includes(theirs.name);
}

function withLater(ours: Person, theirs: Person, details: readonly Detail[]): Person {
  let person = ours;
  for (const detail of details.filter((each) => isLater(theirs, ours, each))) {
    const time = changeTime(theirs, detail);
    person = { ...person, [detail]: theirs[detail] };
    if (time > 0) person.changedAt = { ...person.changedAt, [detail]: time };
  }
  return withFormerNames(person, [ours.name]);
}

/** Two phones can merge the same pair in opposite directions. The later direction stands. */
function breakCircles(people: Records, known: People): void {
  // Of two merges with no times, the one that was here already stands.
  const weight = (record: Person): number =>
    changeTime(record, 'sameAs') || Number(known.get(record.id)?.sameAs === record.sameAs);
  for (const id of people.keys()) {
    const chain = mergesFrom(people, id);
    if (chain.at(-1)?.sameAs !== id) continue;
    const [oldest] = chain.sort((a, b) => weight(a) - weight(b));
    people.set(oldest.id, { ...oldest, sameAs: null });
  }
}

/** A phone that has not heard of a merge may rename the merged record. That renames the person. */
function passOnChanges(people: Records, id: PlayerId): void {
  const chain = mergesFrom(people, id);
  if (chain.length === 0) return;
  const [record] = chain;
  const mergedAt = Math.max(...chain.map((each) => changeTime(each, 'sameAs')));
  const since = (['name', 'colour'] as const).filter(
    (detail) => changeTime(record, detail) >= mergedAt,
  );
  const person = personOf(people, record);
  people.set(person.id, withLater(person, record, since));
}

/**
 * A record can be merged into one person here and another there. If the merge that lost has no
 * time, nobody is known to have chosen between them, so all three are one.
 */
function joinBothMerges(people: Records, ours: Person, theirs: Person): void {
  const lost = people.get(ours.id)?.sameAs === ours.sameAs ? theirs : ours;
  const other = ours.sameAs && theirs.sameAs && people.get(lost.sameAs ?? '');
  if (!other || changeTime(lost, 'sameAs') > 0) return;
  const [left, person] = [personOf(people, other), personOf(people, ours)];
  if (left.id !== person.id && changeTime(left, 'sameAs') === 0)
    people.set(left.id, { ...left, sameAs: person.id });
}

function combineRecords(known: People, imported: People): Records {
  const people = new Map(known);
  for (const theirs of imported.values()) {
    const person = withLater(known.get(theirs.id) ?? theirs, theirs, ['name', 'colour', 'sameAs']);
    people.set(person.id, withFormerNames(person, [theirs.name, ...theirs.formerNames]));
  }
  breakCircles(people, known);
  for (const ours of known.values()) {
    const theirs = imported.get(ours.id);
    if (theirs) joinBothMerges(people, ours, theirs);
  }
  return people;
}

/** Our people after an import. `allGames` are those here and those imported, newest first. */
export function mergePeople(
  here: People,
  backup: { people: readonly Person[]; games: readonly Game[] },
  allGames: readonly Participants[],
): People {
  const imported = peopleFrom(backup.people);
  const loose = imported.size === 0 ? backup.games : [];
  const known = loose.reduce((people, game) => followRenames(people, game, allGames), here);
  const records = combineRecords(known, imported);

  // Somebody who was renamed there may have been typed in here as a new player, under the new name.
  const toMatch = everyoneIn(records).filter(({ id, name }) => {
    const ours = known.get(id);
    return !ours || (ours.name !== name && changeTime(ours, 'sameAs') === 0);
  });
  const people = new Map(
    matchByName(separateRivals(records, allGames), toMatch, allGames, {
      backup: backup.people,
      here,
    }),
  );

  for (const [id, record] of records) {
    // Where both phones knew of a merge, each made its changes to the person and not to this record.
    const isKnownMerge = imported.get(id)?.sameAs && known.get(id)?.sameAs !== null;
    if (record !== known.get(id) && !isKnownMerge) passOnChanges(people, id);
  }
  return loose.reduce(withNamesGivenUp, withPlayersOf(people, allGames));
}
