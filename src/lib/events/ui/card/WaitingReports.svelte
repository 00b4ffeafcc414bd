<script lang="ts">
  import { page } from '$app/state';
  import { gamesWithCards } from '../../store/card-keys';
  import missing from '$messages/missingPart';
  import { gameIdIn } from '$lib/ui/kit/navigation/addresses';
  import OnDemand from '$lib/ui/app/shell/OnDemand.svelte';

  const games = gamesWithCards();
  // The game on the screen has a bar of its own that reports it.
  const hasOthers = $derived(games.some((id) => id !== gameIdIn(page.url)));

  async function resume(): Promise<void> {
    const { resumeReports } = await import('./table-connection.svelte');
    await resumeReports();
  }
</script>

{#if hasOthers}<OnDemand load={resume} failure={missing.eventTable} />{/if}
