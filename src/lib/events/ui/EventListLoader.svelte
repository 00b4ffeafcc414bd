<script lang="ts">
  import missing from '$messages/missingPart';
  import OnDemand from '$lib/ui/app/shell/OnDemand.svelte';

  const { onlyUnfinished }: { onlyUnfinished: boolean } = $props();
</script>

<OnDemand load={() => import('./EventList.svelte')} failure={missing.events}>
  {#snippet children({ default: EventList })}<EventList {onlyUnfinished} />{/snippet}
</OnDemand>
