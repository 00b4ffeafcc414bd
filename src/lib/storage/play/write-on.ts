import { FORMAT_VERSION } from '$lib/formats/restore';
import type { Game } from '$lib/game/record/record';
import { replay } from '$lib/game/replay/replay';
import { isSameData } from '$lib/util/plain-data';
import { connect, type GameRow } from '../database/database';
import { abortOnLeaving } from '../database/leaving';
import { listingOf, orderAbove, rowOf } from '../database/stored-games';
import { health } from '../health.svelte';
import type { WriteTerms } from './game-store';

// Nearly every write only adds to this page's last one. Dexie's own work would be much of what
// such a write costs, so these speak to IndexedDB directly.

function resultOf<Value>(request: IDBRequest<Value>): Promise<Value> {
  return new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
}

async function addTo(
  transaction: IDBTransaction,
  game: Game,
  { revision, hasSeen, saved }: WriteTerms,
): Promise<boolean> {
  const games = transaction.objectStore('games');
  const row: GameRow | undefined = await resultOf(games.get(game.id));
  if (row?.revision.page !== revision.page || !hasSeen(row.revision)) return false;
  if (row.format !== FORMAT_VERSION || row.entryCount !== saved || row.deletedAt !== null)
    return false;
  games.put(rowOf(game, revision));

  const entries = game.entries.slice(saved);
  // A listing changes only with an entry, or with the time of the latest throw.
  if (entries.length === 0 && isSameData(row.draft?.times, game.draft?.times)) return true;
  if (entries.length > 0)
    transaction.objectStore('entries').add({ gameId: game.id, seq: saved, entries });
  const listings = transaction.objectStore('listings');
  const first = await resultOf(listings.index('order').openKeyCursor(null, 'prev'));
  listings.put(listingOf(game, orderAbove(Number(first?.key) || 0)));
  return true;
}

/** Stores a game in play if it carries on from this page's last write, and says whether it did. */
export async function writeOn(game: Game, terms: WriteTerms): Promise<boolean> {
  const db = (await connect()).backendDB();
  if (health.outdated || !replay(game).up) return false;
  return new Promise((resolve) => {
    const transaction = db.transaction(['games', 'entries', 'listings'], 'readwrite', {
      durability: 'strict',
    });
    abortOnLeaving(transaction);
    const isAdded = addTo(transaction, game, terms);
    isAdded.catch(() => transaction.abort());
    transaction.oncomplete = () => resolve(isAdded);
    transaction.onabort = () => resolve(false);
  });
}
