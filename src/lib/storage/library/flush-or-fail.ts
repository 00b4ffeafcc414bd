import { query } from '../database/database';
import { withReadTimeout } from '../database/read-timeout';
import { flush } from '../play/open-games';

/** Saves all that is in play, before work that is too long for a deadline. It fails if storage hangs. */
export async function flushOrFail(): Promise<void> {
  await withReadTimeout(flush().then(() => query((db) => db.games.count())));
}
