import { goto } from '$app/navigation';
import { newGame, type Setup } from '$lib/game/new-game';
import { membersOf, type Game } from '$lib/game/record/record';
import { replay } from '$lib/game/replay/replay';
import { register } from '$lib/storage/library/people.svelte';
import { currentRematchOf } from '$lib/storage/library/rematch';
import { awaitsEdits } from '$lib/storage/library/rule-sets';
import { addGame } from '$lib/storage/play/open-games';
import { address, gameAddress, gameIdIn } from '$lib/ui/kit/navigation/addresses';
import { holdKeys } from '$lib/ui/kit/input/early-keys';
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
  setup: Setup,
  { sharing, replaceState = false, keepsSharing = false, onmade }: StartOptions,
): Promise<void> {
  holdKeys();
  const game = newGame(setup, Date.now());
  onmade?.(game.id);
  await sharing?.resume();
  const active = addGame(game);
  await sharing?.onstart(active, { keepsSharing });
  register.welcome(game.players.flatMap(membersOf)).catch(() => undefined);
  await goto(gameAddress(game.id), { replaceState });
}

export async function startRematch(game: Game, sharing?: SharingFeature): Promise<void> {
  const isSlow = await awaitsEdits(replay(game).rules);
  if (!sharing?.isAtTable()) {
    // Set-up says that storage is slow, and goes on waiting for the rules as they are now.
    if (isSlow) return goto(address('/new', { again: game.id }));
    return startGame(currentRematchOf(game), { sharing });
  }
  const next = await sharing.rematch(game.id);
  if (!next) return;
  if (gameIdIn(new URL(next, location.href))) holdKeys();
  await goto(next);
}
