<script lang="ts">
  import { hasCard } from '$lib/events/store/card-keys';
  import type { LiveGame } from '$lib/storage/play/live-game.svelte';
  import missing from '$messages/missingPart';
  import OnDemand from '../../shell/OnDemand.svelte';
  import { withLaterWords } from '../../shell/with-later-words';

  const { live }: { live: LiveGame } = $props();
  const id = $derived(live.confirmed.id);
</script>

{#if hasCard(id)}
  <OnDemand load={() => withLaterWords(import('./TableBar.svelte'))} failure={missing.eventTable}>
    {#snippet children({ default: TableBar })}<TableBar {live} />{/snippet}
  </OnDemand>
{/if}
