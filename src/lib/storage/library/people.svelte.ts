import { restorePerson } from '$lib/formats/restore';
import type { Player } from '$lib/game/record/record';
import { enrol, type Attendance } from '$lib/reports/people/enrolment';
import { newPerson, peopleFrom, type People, type Person } from '$lib/reports/people/people';
import { query, transact, type Database } from '../database/database';
import { health } from '../health.svelte';
import { announceWrite } from '../other-tabs';

/** The people whom this device knows, as last read. */
class Register {
  people = $state.raw<People>(new Map());

  async load(): Promise<People> {
    this.people = await query(readPeople);
    return this.people;
  }

  /** Reads them, and makes records for any players in these games who have none. */
  async loadFor(games: readonly Attendance[]): Promise<People> {
    const added = enrol(await this.load(), games);
    // They are worked out again next time if they cannot be stored.
    if (added.length > 0) await this.save(added).catch(() => this.#remember(added));
    return this.people;
  }

  async save(changed: readonly Person[]): Promise<void> {
    await transact('rw', (db) => db.people.bulkPut(changed));
    this.#remember(changed);
    announceWrite();
  }

  /** Makes records for players who were named here, and so are nobody else. */
  async welcome(players: readonly Player[]): Promise<void> {
    await transact('rw', async (db) => {
      const found = await db.people.bulkGet(players.map(({ id }) => id));
      await db.people.bulkAdd(players.filter((_, index) => !found[index]).map(newPerson));
    });
    await this.load();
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
    const discard = (): Promise<void> => transact('rw', ({ people }) => people.delete(found.id));
    if (person.ok) records.push(person.value);
    else health.reportUnreadable({ kind: 'person', key: found.id, found, discard });
  }
  return peopleFrom(records);
}
