import type { Game } from '$lib/game/record/record';
import { query } from '../database/database';
import { readStored } from '../database/stored-games';

/** The whole records of these games, in the same order. Any that cannot be read are left out. */
export async function readGames(ids: readonly string[]): Promise<Game[]> {
  const stored = await query((db) => Promise.all(ids.map((id) => readStored(db, id))));
  return stored.flatMap((each) => (each?.ok ? [each.value.game] : []));
}
