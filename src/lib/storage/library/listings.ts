import { isListing } from '$lib/formats/restore';
import type { Listing } from '$lib/formats/schema/stored-schema';
import { STAGES, SUMMARY_VERSION } from '$lib/reports/summary';
import { query, storeDerived, type Database } from '../database/database';
import { withReadTimeout } from '../database/read-timeout';
import { listingOf, readStored } from '../database/stored-games';
import { flush, unsavedGames } from '../play/open-games';

const UNFINISHED = STAGES.filter((stage) => stage !== 'over');

/** Games, the latest first. Where storage did not answer, they are only those in memory. */
export interface ListedGames {
  games: Listing[];
  isWhole: boolean;
}

/** A damaged game has no record to be summed up again, so its listing stands whatever its age. */
function isCurrent(row: unknown): row is Listing {
  return isListing(row) && (row.version === SUMMARY_VERSION || row.damaged);
}

async function listingFromRecord(db: Database, id: string): Promise<Listing> {
  const [stored, old] = await Promise.all([readStored(db, id), db.listings.get(id)]);
  const order = Number.isFinite(old?.order) ? old?.order : undefined;
  if (stored?.ok)
    return { ...listingOf(stored.value.game, order), deletedAt: stored.value.deletedAt };
  if (isListing(old)) return { ...old, damaged: true };
  const now = Date.now();
  const deletedAt = (await db.games.get(id))?.deletedAt ? now : null;
  const unknown = { ruleSets: [], rulesId: '', round: 0, players: [], formerPlayers: [] };
  return {
    ...unknown,
    id,
    order: order ?? now,
    createdAt: now,
    playedAt: now,
    stage: 'round',
    deletedAt,
    damaged: true,
  };
}

/** Derives listings from their records again, which also finds out whether those are damaged. */
export async function rebuildListings(ids: string[]): Promise<Listing[]> {
  if (ids.length === 0) return [];
  const derive = (db: Database): Promise<Listing[]> =>
    Promise.all(ids.map((id) => listingFromRecord(db, id)));
  const store = async (db: Database): Promise<Listing[]> => {
    const listings = await derive(db);
    await db.listings.bulkPut(listings);
    return listings;
  };
  // If storage is too full to keep them, they can still be shown.
  return storeDerived(store).catch(() => query(derive));
}

/** `find` gives the ids that are wanted, and whatever listings there are for them. */
async function listGames(
  find: (db: Database) => Promise<{ ids: string[]; rows: unknown[] }>,
): Promise<ListedGames> {
  let stored: Listing[] | null;
  try {
    const { ids, rows } = await withReadTimeout(flush().then(() => query(find)));
    const valid = new Map(rows.filter(isCurrent).map((listing) => [listing.id, listing]));
    stored = [...valid.values(), ...(await rebuildListings(ids.filter((id) => !valid.has(id))))];
  } catch {
    stored = null;
  }
  const unsaved = unsavedGames().map((game) => listingOf(game, Number.MAX_SAFE_INTEGER));
  const others = (stored ?? []).filter((listing) => !unsaved.some(({ id }) => id === listing.id));
  return {
    games: [...unsaved, ...others].sort((a, b) => b.order - a.order),
    isWhole: stored !== null,
  };
}

async function playableAmong(find: (db: Database) => Promise<Listing[]>): Promise<ListedGames> {
  const { games, isWhole } = await listGames(async (db) => {
    const rows = await find(db);
    return { ids: [...new Set(rows.map(({ id }) => id))], rows };
  });
  return { games: games.filter(isPlayable), isWhole };
}

/** The latest games, quickly whatever the size of the history. */
export function recentGames(count: number): Promise<ListedGames> {
  return playableAmong((db) => db.listings.orderBy('order').reverse().limit(count).toArray());
}

/** The latest few games and every unfinished one. It reads no others, so a long history costs nothing. */
export function currentGames(count: number): Promise<ListedGames> {
  return playableAmong(async ({ listings }) => {
    const kept = listings
      .orderBy('order')
      .filter(({ deletedAt, damaged }) => !deletedAt && !damaged);
    const found = await Promise.all([
      kept.reverse().limit(count).toArray(),
      ...UNFINISHED.map((stage) => listings.where({ stage }).toArray()),
    ]);
    return found.flat();
  });
}

/** Every game, deleted and damaged ones too. A listing that is missing or outdated is rebuilt. */
export function allGames(): Promise<ListedGames> {
  return listGames(async (db) => ({
    ids: await db.games.toCollection().primaryKeys(),
    rows: await db.listings.toArray(),
  }));
}

export function isPlayable(listing: Listing): boolean {
  return listing.deletedAt === null && !listing.damaged;
}
