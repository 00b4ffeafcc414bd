import { goto } from '$app/navigation';
import { newGame, type Setup } from '$lib/game/new-game';
import { membersOf } from '$lib/game/record/record';
import { register } from '$lib/storage/library/people.svelte';
import { addGame } from '$lib/storage/play/open-games';
import { gameAddress } from '../common/addresses';
import { holdKeys } from '../input/early-keys';
import { sharing } from '../live/sharing.svelte';

export async function startGame(
  setup: Setup | Promise<Setup>,
  { replaceState = false } = {},
): Promise<void> {
  holdKeys();
  const game = newGame(await setup, Date.now());
  const live = addGame(game);
  sharing.parts?.rooms.carryOn(live);
  register.welcome(game.players.flatMap(membersOf)).catch(() => undefined);
  await goto(gameAddress(game.id), { replaceState });
}
