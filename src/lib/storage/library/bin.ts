import { transact } from '../database/database';
import { entriesOf } from '../database/stored-games';
import { forgetSaved } from '../play/open-games';
import { flushOrFail } from './flush-or-fail';
import { forgetPeopleWithoutGames } from './people.svelte';

async function mark(id: string, deletedAt: number | null): Promise<void> {
  await flushOrFail();
  await transact((db) =>
    Promise.all([db.games.update(id, { deletedAt }), db.listings.update(id, { deletedAt })]),
  );
  forgetSaved();
}

export const deleteGame = (id: string): Promise<void> => mark(id, Date.now());
export const undeleteGame = (id: string): Promise<void> => mark(id, null);

/**
 * Erases those of these games that are deleted, and the people who played in no others. It never
 * happens by age, because a clock can be wrong.
 */
export async function eraseGames(ids: string[]): Promise<void> {
  await flushOrFail();
  await transact(async (db) => {
    for (const id of ids) {
      const row = await db.games.get(id);
      if (typeof row?.deletedAt !== 'number') continue;
      await Promise.all([db.games.delete(id), db.listings.delete(id), entriesOf(db, id).delete()]);
    }
    await forgetPeopleWithoutGames(db);
  });
}
