<script lang="ts">
  import { onMount } from 'svelte';
  import { page } from '$app/state';
  import { cardRows, gamesWithCards } from '../../store/card-keys';
  import { afterPaint } from '$lib/util/after-paint';
  import missing from '$messages/missingPart';
  import { getFeatures } from '$lib/ui/game/session/features';
  import { gameIdIn } from '$lib/ui/kit/navigation/addresses';
  import OnDemand from '$lib/ui/app/shell/OnDemand.svelte';

  const { sharing } = getFeatures();
  let games = $state.raw(gamesWithCards());
  // The game on the screen has a bar of its own that reports it.
  const hasOthers = $derived(games.some((id) => id !== gameIdIn(page.url)));

  onMount(async () => {
    await afterPaint();
    games = [...games, ...(await cardRows()).map(({ id }) => id)];
  });

  async function resume(): Promise<void> {
    const { resumeReports, watchUnfinished } = await import('./table-connection.svelte');
    await resumeReports();
    // Sharing goes first, so that the game to be watched is the one in memory that it updates.
    await sharing?.resume();
    await watchUnfinished();
  }
</script>

{#if hasOthers}<OnDemand load={resume} failure={missing.eventTable} />{/if}
