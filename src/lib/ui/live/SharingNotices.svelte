<script lang="ts">
  import { sharing } from './sharing.svelte';
</script>

{#if sharing.rooms}
  {#await import('./LiveNotices.svelte') then { default: LiveNotices }}
    <LiveNotices rooms={sharing.rooms} />
  {/await}
{/if}
