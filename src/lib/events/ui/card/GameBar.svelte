<script lang="ts">
  import { hasCard } from '../../store/card-keys';
  import type { ActiveGame } from '$lib/storage/play/active-game.svelte';
  import missing from '$messages/missingPart';
  import OnDemand from '$lib/ui/app/shell/OnDemand.svelte';

  const { active }: { active: ActiveGame } = $props();
  const id = $derived(active.confirmed.id);
</script>

{#await hasCard(id) then isFromCard}
  {#if isFromCard}
    <OnDemand load={() => import('./CardGame.svelte')} failure={missing.eventTable}>
      {#snippet children({ default: CardGame })}<CardGame {active} />{/snippet}
    </OnDemand>
  {/if}
{/await}
