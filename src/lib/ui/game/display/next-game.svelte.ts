import { goto } from '$app/navigation';
import { recentGames } from '$lib/storage/library/listings';
import { watchWrites } from '$lib/storage/other-tabs';
import type { ActiveGame } from '$lib/storage/play/active-game.svelte';
import { address } from '$lib/ui/kit/navigation/addresses';

/** Takes a display on to the game that is started after its own has ended. Call it while a component starts. */
export function followRematches(current: () => ActiveGame): void {
  $effect(() => {
    const watchedSince = Date.now();
    return watchWrites(async () => {
      const { state, game, sharing } = current();
      // A shared game is moved on by its table.
      if (state.up || sharing) return;
      const [latest] = (await recentGames(1)).games;
      if (latest && latest.createdAt >= watchedSince && latest.createdAt > game.createdAt)
        await goto(address('/display', { id: latest.id }), { replaceState: true });
    });
  });
}
