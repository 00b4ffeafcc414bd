<script lang="ts">
  import missing from '$messages/missingPart';
  import OnDemand from '../shell/OnDemand.svelte';
  import { sharing } from './sharing.svelte';
</script>

{#if sharing.rooms || sharing.isStranded}
  {#key sharing.rooms}
    <OnDemand
      load={() => Promise.all([sharing.rooms ?? sharing.load(), import('./LiveNotices.svelte')])}
      failure={sharing.rooms ? missing.sharingNotices : missing.sharing}
    >
      {#snippet children([rooms, { default: LiveNotices }])}<LiveNotices {rooms} />{/snippet}
    </OnDemand>
  {/key}
{/if}
