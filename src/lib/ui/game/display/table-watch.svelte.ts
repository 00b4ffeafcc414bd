import { untrack } from 'svelte';
import { goto } from '$app/navigation';
import { summaryOf } from '$lib/reports/summary';
import { recentGames } from '$lib/storage/library/listings';
import { watchWrites } from '$lib/storage/other-tabs';
import type { ActiveGame } from '$lib/storage/play/active-game.svelte';
import { refreshGames } from '$lib/storage/play/open-games';
import { address } from '$lib/ui/kit/navigation/addresses';

/** Tells a big scoreboard what the table is playing, and takes it on from a finished game to the next. */
export class TableWatch {
  /** A game that has been played since the last tap in this one. */
  otherGame = $state<string | null>(null);
  #isDeleted = $state(false);

  /** Make it while a component starts. */
  constructor(current: () => ActiveGame) {
    $effect(() => {
      const active = current();
      const watchedSince = Date.now();
      const look = (): Promise<void> => this.#look(active, watchedSince);
      void untrack(look);
      return watchWrites(look);
    });
  }

  get isStopped(): boolean {
    return this.#isDeleted || this.otherGame !== null;
  }

  async #look(active: ActiveGame, watchedSince: number): Promise<void> {
    const [latest] = (await recentGames(1)).games;
    await refreshGames([active]);
    const { state, game, sharing, isDeleted } = active;
    // A shared game is moved on by its table.
    const other = latest && latest.id !== game.id && !sharing ? latest : null;
    this.#isDeleted = isDeleted;
    this.otherGame = other && other.playedAt > summaryOf(game).playedAt ? other.id : null;
    if (!state.up && other && other.createdAt >= watchedSince && other.createdAt > game.createdAt)
      await goto(address('/display', { id: other.id }), { replaceState: true });
  }
}
