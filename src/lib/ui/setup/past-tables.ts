import { rematchOf, type Setup } from '$lib/game/new-game';
import type { Player } from '$lib/game/record/record';
import { rosterOf } from '$lib/reports/roster';
import { allGames, isPlayable } from '$lib/storage/library/listings';
import { openGame } from '$lib/storage/play/open-games';

/** Storage that hangs must not keep a table from starting. */
const PATIENCE_MS = 2000;

interface PastTables {
  roster: Player[];
  /** The table to follow on from, as it would play again. */
  last: Setup | null;
}

async function load(gameId: string | null): Promise<PastTables> {
  const games = (await allGames()).filter(isPlayable);
  const id = gameId ?? games.at(0)?.id;
  const opened = id ? await openGame(id) : null;
  return { roster: rosterOf(games), last: opened?.ok ? rematchOf(opened.value.game) : null };
}

/** Who has played here, and the table of this game, or of the latest. */
export function pastTables(gameId: string | null = null): Promise<PastTables> {
  const nothing = { roster: [], last: null };
  const patience = new Promise<PastTables>((resolve) => setTimeout(resolve, PATIENCE_MS, nothing));
  return Promise.race([load(gameId).catch(() => nothing), patience]);
}
