<script lang="ts">
  import { hasCard } from '../../store/card-keys';
  import type { ActiveGame } from '$lib/storage/play/active-game.svelte';
  import missing from '$messages/missingPart';
  import OnDemand from '$lib/ui/app/shell/OnDemand.svelte';

  const { active }: { active: ActiveGame } = $props();
  const id = $derived(active.confirmed.id);
</script>

{#if hasCard(id)}
  <OnDemand load={() => import('./TableBar.svelte')} failure={missing.eventTable}>
    {#snippet children({ default: TableBar })}<TableBar {active} />{/snippet}
  </OnDemand>
{/if}
