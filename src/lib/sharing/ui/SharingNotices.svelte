<script lang="ts">
  import { onMount } from 'svelte';
  import { watchWrites } from '$lib/storage/other-tabs';
  import missing from '$messages/missingPart';
  import OnDemand from '$lib/ui/app/shell/OnDemand.svelte';
  import { sharing } from './sharing.svelte';

  void sharing.resume();
  // Another tab may have begun to share.
  onMount(() => watchWrites(() => sharing.resume()));
</script>

{#if sharing.rooms || sharing.isStranded}
  {#key sharing.rooms}
    <OnDemand
      load={() => Promise.all([sharing.rooms ?? sharing.load(), import('./RoomNotices.svelte')])}
      failure={sharing.rooms ? missing.sharingNotices : missing.sharing}
    >
      {#snippet children([rooms, { default: RoomNotices }])}<RoomNotices {rooms} />{/snippet}
    </OnDemand>
  {/key}
{/if}
