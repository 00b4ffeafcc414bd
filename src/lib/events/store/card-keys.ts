import { localKeys, readLocalText } from '$lib/storage/local';

// All of the events' code that every page loads: enough to tell whether it needs the rest.

export const CARD_PREFIX = 'event-card:';

/** Whether a game was started from a table's card. */
export function hasCard(gameId: string): boolean {
  return readLocalText(CARD_PREFIX + gameId) !== null;
}

export function gamesWithCards(): string[] {
  return localKeys(CARD_PREFIX, 'localStorage').map((key) => key.slice(CARD_PREFIX.length));
}
