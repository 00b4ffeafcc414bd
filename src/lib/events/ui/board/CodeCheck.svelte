<script lang="ts">
  import missing from '$messages/missingPart';
  import OnDemand from '$lib/ui/app/shell/OnDemand.svelte';

  const { code }: { code: string } = $props();
</script>

<OnDemand load={() => import('./FindBoard.svelte')} failure={missing.events}>
  {#snippet children({ default: FindBoard })}{#key code}<FindBoard {code} />{/key}{/snippet}
</OnDemand>
