import type { GameVersion } from '../formats/messages';
import type { Game } from '$lib/game/record/record';
import { mergeCopies } from '$lib/reports/merge-copies';

// Games that changed without the scorekeeper ordering each action are compared whole, as in an
// import. That goes for the table's earlier games, and for an import into the current one.

export function compareWithTable(own: Game, table: Game): 'behind' | 'ahead' | 'diverged' {
  const united = mergeCopies(table, own);
  if (united) return united === table ? 'behind' : 'ahead';
  return mergeCopies(own, table) ? 'behind' : 'diverged';
}

export function versionOf({ id, lastAction }: Game): GameVersion {
  return { id, lastAction };
}

/** The earlier games to send a phone that holds these versions. It gets none from before it joined. */
export function gamesToSend(earlier: Game[], past: string[], held: GameVersion[]): Game[] {
  const versions = new Map(held.map(({ id, lastAction }) => [id, lastAction]));
  const first = past.findIndex((id) => versions.has(id));
  if (first < 0) return [];
  return earlier.filter(
    ({ id, lastAction }) => past.indexOf(id) >= first && versions.get(id) !== lastAction,
  );
}
