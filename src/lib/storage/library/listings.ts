import { isListing } from '$lib/formats/restore';
import type { Listing } from '$lib/formats/schema/stored-schema';
import { query, transact, type Database } from '../database/database';
import { listingOf, readStored } from '../database/stored-games';
import { flush, unsavedGames } from '../play/open-games';

/** Derives a game's listing from its record again, which also finds out whether it is damaged. */
export async function rebuildListing(id: string): Promise<Listing> {
  const [stored, old] = await query((db) => Promise.all([readStored(db, id), db.listings.get(id)]));
  const blank = {
    id,
    playedAt: Date.now(),
    ruleSets: [],
    rulesId: '',
    round: 0,
    stage: 'round' as const,
    players: [],
    deletedAt: old?.deletedAt ?? null,
  };
  const listing = stored?.ok
    ? listingOf(stored.value.game, stored.value.deletedAt)
    : { ...(isListing(old) ? old : blank), damaged: true };
  await transact('rw', (db) => db.listings.put(listing)).catch(() => undefined);
  return listing;
}

async function newestFirst(load: () => Promise<Listing[]>): Promise<Listing[]> {
  await flush();
  const stored = await load().catch(() => []);
  const unsaved = unsavedGames().map((game) => listingOf(game));
  const others = stored.filter((listing) => !unsaved.some(({ id }) => id === listing.id));
  return [...unsaved, ...others].sort((a, b) => b.playedAt - a.playedAt);
}

/** The latest games, quickly, whatever the size of the history. */
export function recentGames(count: number): Promise<Listing[]> {
  const latest = (db: Database): Promise<Listing[]> =>
    db.listings.orderBy('playedAt').reverse().limit(count).toArray();
  return newestFirst(async () => {
    const rows = await query(latest);
    const listings = await Promise.all(
      rows.map(({ id }, index) => (isListing(rows[index]) ? rows[index] : rebuildListing(id))),
    );
    return listings.filter(isPlayable);
  });
}

/** Every game, deleted and damaged ones too. A listing that is missing or broken is rebuilt. */
export function allGames(): Promise<Listing[]> {
  return newestFirst(async () => {
    const [ids, rows] = await query((db) =>
      Promise.all([db.games.toCollection().primaryKeys(), db.listings.toArray()]),
    );
    const sound = new Map(rows.filter(isListing).map((listing) => [listing.id, listing]));
    return Promise.all(ids.map((id) => sound.get(id) ?? rebuildListing(id)));
  });
}

export function isPlayable(listing: Listing): boolean {
  return listing.deletedAt === null && !listing.damaged;
}
