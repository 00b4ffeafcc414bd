import type { Listing } from '$lib/formats/schema/stored-schema';
import { transact } from '../database/database';
import { entriesOf } from '../database/stored-games';
import { announceWrite } from '../other-tabs';
import { flush, forgetSaved } from '../play/open-games';

export const BIN_DAYS = 30;
const DAY_MS = 86_400_000;

async function mark(id: string, deletedAt: number | null): Promise<void> {
  await flush();
  await transact('rw', (db) =>
    Promise.all([db.games.update(id, { deletedAt }), db.listings.update(id, { deletedAt })]),
  );
  forgetSaved();
  announceWrite();
}

export const deleteGame = (id: string): Promise<void> => mark(id, Date.now());
export const undeleteGame = (id: string): Promise<void> => mark(id, null);

/** Erases the games that were deleted long enough ago, and returns the rest. */
export async function emptyBin(listings: Listing[], now: number): Promise<Listing[]> {
  const isDue = (game?: { deletedAt: number | null }): boolean =>
    now - (game?.deletedAt ?? now) > BIN_DAYS * DAY_MS;
  for (const { id } of listings.filter(isDue)) {
    await transact('rw', async (db) => {
      if (!isDue(await db.games.get(id))) return;
      await Promise.all([db.games.delete(id), db.listings.delete(id), entriesOf(db, id).delete()]);
    });
  }
  return listings.filter((listing) => !isDue(listing));
}
