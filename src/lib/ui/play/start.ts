import { goto } from '$app/navigation';
import { newGame, type Setup } from '$lib/game/new-game';
import { membersOf, type Game } from '$lib/game/record/record';
import { register } from '$lib/storage/library/people.svelte';
import { currentRematchOf } from '$lib/storage/library/rematch';
import { addGame } from '$lib/storage/play/open-games';
import { address, gameAddress } from '../common/addresses';
import { holdKeys } from '../input/early-keys';
import { sharing } from '../live/sharing.svelte';

interface StartOptions {
  replaceState?: boolean;
  /** On a phone that is sharing a game, starting another ends the sharing unless this is set. */
  keepsSharing?: boolean;
  /** Told the game's id before its screen opens. */
  onmade?: (id: string) => void;
}

export async function startGame(
  setup: Setup | Promise<Setup>,
  { replaceState = false, keepsSharing = false, onmade }: StartOptions = {},
): Promise<void> {
  holdKeys();
  const game = newGame(await setup, Date.now());
  onmade?.(game.id);
  await sharing.resume();
  const live = addGame(game);
  await sharing.rooms?.startedGame(live, { keepsSharing });
  register.welcome(game.players.flatMap(membersOf)).catch(() => undefined);
  await goto(gameAddress(game.id), { replaceState });
}

export async function startRematch(game: Game): Promise<void> {
  const { rooms } = sharing;
  const view = rooms?.screen.view;
  if (!rooms || !view || view.endReason) return startGame(currentRematchOf(game));
  // Set-up says what a game that is not the table's means for the other phones.
  if (!rooms.screen.isShared(game.id)) return goto(address('/new', { again: game.id }));
  const id = await rooms.rematch(game.id);
  if (!id) return;
  holdKeys();
  await goto(gameAddress(id));
}
