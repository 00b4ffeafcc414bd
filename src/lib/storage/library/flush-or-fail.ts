import { query } from '../database/database';
import { withReadTimeout } from '../database/read-timeout';
import { flush } from '../play/open-games';

/**
 * Saves every game in play, and fails if storage hangs. Work that can rightly take a long time,
 * such as an import, has no timeout of its own and calls this first.
 */
export async function flushOrFail(): Promise<void> {
  await withReadTimeout(flush().then(() => query((db) => db.games.count())));
}
