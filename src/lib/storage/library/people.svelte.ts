import { isListing, restorePerson } from '$lib/formats/restore';
import type { Player } from '$lib/game/record/record';
import { playersIn, withPlayersOf, type Participants } from '$lib/reports/people/matching';
import {
  absentFrom,
  keptApart,
  newPerson,
  peopleFrom,
  personOnceNamed,
  type People,
  type Person,
} from '$lib/reports/people/people';
import { isSameData } from '$lib/util/plain-data';
import { query, transact, type Database } from '../database/database';
import { withReadTimeout } from '../database/read-timeout';
import { health } from '../health.svelte';

/** The people whom this device knows, as last read. */
class Register {
  people = $state.raw<People>(new Map());
  #isRead = false;

  async load(): Promise<People> {
    this.people = await withReadTimeout(query(readPeople));
    this.#isRead = true;
    return this.people;
  }

  /** Reads them, makes any records that these games need, and separates any who have met in them. */
  async loadFor(games: readonly Participants[]): Promise<People> {
    const known = await this.load();
    const changed = changedRecords(known, withPlayersOf(known, games));
    // They are worked out again next time if they cannot be stored.
    if (changed.length > 0) await this.save(changed).catch(() => this.#remember(changed));
    return this.people;
  }

  async save(changed: readonly Person[]): Promise<void> {
    await transact((db) => db.people.bulkPut(changed));
    this.#remember(changed);
  }

  /** Stores those of these records that are new, and overwrites none. */
  async add(records: readonly Person[]): Promise<void> {
    await transact(async (db) => {
      const found = await db.people.bulkGet(records.map(({ id }) => id));
      await db.people.bulkAdd(records.filter((_, index) => !found[index]));
    });
    await this.load();
  }

  /** Makes records for the new ones among players whose names were typed on this device. */
  async welcome(players: readonly Player[]): Promise<void> {
    // Before the first read, everyone looks new. Left without records, they are matched by name later.
    if (!this.#isRead) return;
    // A new player can have somebody's old name only if the table said that they are someone else.
    const recordOf = (player: Player): Person =>
      personOnceNamed(this.people, player.name)
        ? keptApart(newPerson(player), Date.now())
        : newPerson(player);
    return this.add(players.map(recordOf));
  }

  #remember(changed: readonly Person[]): void {
    this.people = peopleFrom([...this.people.values(), ...changed]);
  }
}

export const register = new Register();

export async function readPeople(db: Database): Promise<People> {
  const records: Person[] = [];
  for (const found of await db.people.toArray()) {
    const person = restorePerson(found);
    const discard = (): Promise<void> => transact(({ people }) => people.delete(found.id));
    if (person.ok) records.push(person.value);
    else health.reportUnreadable({ kind: 'person', key: found.id, found, discard });
  }
  return peopleFrom(records);
}

export function changedRecords(before: People, after: People): Person[] {
  return [...after.values()].filter((record) => !isSameData(record, before.get(record.id)));
}

/** Removes everyone who is in no stored game, deleted or not, which frees their names. */
export async function forgetPeopleWithoutGames(db: Database): Promise<void> {
  const listings = (await db.listings.toArray()).filter(isListing);
  // Without a game's listing there is no telling who played in it.
  if (listings.length < (await db.games.count())) return;
  const absent = absentFrom(await readPeople(db), listings.flatMap(playersIn));
  await db.people.bulkDelete(absent.map(({ id }) => id));
}
