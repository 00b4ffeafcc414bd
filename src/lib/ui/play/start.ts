import { goto } from '$app/navigation';
import { newGame, type Setup } from '$lib/game/new-game';
import { membersOf, type Game } from '$lib/game/record/record';
import { register } from '$lib/storage/library/people.svelte';
import { currentRematchOf } from '$lib/storage/library/rematch';
import { addGame } from '$lib/storage/play/open-games';
import { gameAddress, gameIdIn } from '../common/addresses';
import { holdKeys } from '../input/early-keys';
import type { SharingFeature } from './features';

interface StartOptions {
  sharing: SharingFeature | undefined;
  replaceState?: boolean;
  /** On a phone that is sharing a game, starting another ends the sharing unless this is set. */
  keepsSharing?: boolean;
  /** Told the game's id before its screen opens. */
  onmade?: (id: string) => void;
}

export async function startGame(
  setup: Setup | Promise<Setup>,
  { sharing, replaceState = false, keepsSharing = false, onmade }: StartOptions,
): Promise<void> {
  holdKeys();
  const game = newGame(await setup, Date.now());
  onmade?.(game.id);
  await sharing?.resume();
  const live = addGame(game);
  await sharing?.onstart(live, { keepsSharing });
  register.welcome(game.players.flatMap(membersOf)).catch(() => undefined);
  await goto(gameAddress(game.id), { replaceState });
}

export async function startRematch(game: Game, sharing?: SharingFeature): Promise<void> {
  if (!sharing?.isAtTable()) return startGame(currentRematchOf(game), { sharing });
  const next = await sharing.rematch(game.id);
  if (!next) return;
  if (gameIdIn(new URL(next, location.href))) holdKeys();
  await goto(next);
}
