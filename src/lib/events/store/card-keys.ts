import { query, type EventFactRow } from '$lib/storage/database/database';
import { localKeys } from '$lib/storage/local';

// All of the events' code that every page loads: enough to tell whether it needs the rest.

export const CARD_PREFIX = 'event-card:';

/** The cards that localStorage has refused since this page opened, by their games' ids. */
export const cardsInMemory = new Map<string, string>();

/** Those cards also go among the events' facts, under `CARD_PREFIX` and their game's id. Backups leave them out. */
export type CardRow = EventFactRow & { text?: string };

export function cardRows(): Promise<CardRow[]> {
  return query(({ eventFacts }) => eventFacts.where({ kind: 'card' }).toArray()).catch(() => []);
}

/** The games that are known at once to have been started from a table's card. */
export function gamesWithCards(): string[] {
  const keys = localKeys(CARD_PREFIX, 'localStorage');
  return [...keys.map((key) => key.slice(CARD_PREFIX.length)), ...cardsInMemory.keys()];
}

export async function hasCard(gameId: string): Promise<boolean> {
  return gamesWithCards().includes(gameId) || (await cardRows()).some(({ id }) => id === gameId);
}
