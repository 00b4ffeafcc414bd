import type { Player } from '$lib/game/record/record';
import { rosterOf } from '$lib/reports/roster';
import { allGames, isPlayable } from '$lib/storage/library/listings';

/** Storage that hangs must not keep a table from starting. */
const PATIENCE_MS = 2000;

export function knownPlayers(): Promise<Player[]> {
  return Promise.race([
    allGames().then((games) => rosterOf(games.filter(isPlayable))),
    new Promise<Player[]>((resolve) => setTimeout(resolve, PATIENCE_MS, [])),
  ]);
}
