<script lang="ts">
  import { hasCard } from '$lib/events/store/card-keys';
  import type { ActiveGame } from '$lib/storage/play/active-game.svelte';
  import missing from '$messages/missingPart';
  import OnDemand from '../../shell/OnDemand.svelte';
  import { withLaterWords } from '../../shell/with-later-words';

  const { active }: { active: ActiveGame } = $props();
  const id = $derived(active.confirmed.id);
</script>

{#if hasCard(id)}
  <OnDemand load={() => withLaterWords(import('./TableBar.svelte'))} failure={missing.eventTable}>
    {#snippet children({ default: TableBar })}<TableBar {active} />{/snippet}
  </OnDemand>
{/if}
