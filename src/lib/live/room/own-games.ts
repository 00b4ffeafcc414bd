import { newGame } from '$lib/game/new-game';
import { copyIdOf } from '$lib/game/record/family';
import type { Game } from '$lib/game/record/record';
import { importBackup } from '$lib/storage/library/import';
import { currentRematchOf } from '$lib/storage/library/rematch';
import type { LiveGame } from '$lib/storage/play/live-game.svelte';
import { addGame, openGame } from '$lib/storage/play/open-games';
import { newId } from '$lib/util/id';

// How the table's games meet those that this phone has.

/** Adds a game by the rules of an import, so that it overwrites no other. */
export async function admit(game: Game): Promise<LiveGame> {
  const report = await importBackup({ games: [game] }).catch(() => null);
  const opened = report && (await openGame(report.games[0].id));
  if (opened?.ok) await opened.value.refresh();
  // Without storage it is followed in memory, under a new id that can displace no game here.
  return opened?.ok ? opened.value : addGame({ ...game, id: newId() });
}

/** Returns the copy's id. It is in the journal at once, so the original can be written over. */
export function keepAsCopy(game: Game): string {
  const id = copyIdOf(game.id, String(game.lastAction));
  addGame({ ...game, id });
  return id;
}

export async function readGame(id: string): Promise<Game | null> {
  const opened = await openGame(id);
  return opened.ok ? opened.value.confirmed : null;
}

export function addRematch(game: Game): LiveGame {
  return addGame(newGame(currentRematchOf(game), Date.now()));
}
