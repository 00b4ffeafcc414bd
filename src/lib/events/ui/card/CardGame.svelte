<script lang="ts">
  import type { ActiveGame } from '$lib/storage/play/active-game.svelte';
  import { resumeReports } from './table-connection.svelte';
  import TableBar from './TableBar.svelte';

  /** Finds the card that a game was started from, unless the phone has let go of it. */
  const { active }: { active: ActiveGame } = $props();
</script>

{#await resumeReports() then links}
  {const link = $derived(links.get(active.confirmed.id))}
  {#if link}<TableBar {active} {link} />{/if}
{/await}
