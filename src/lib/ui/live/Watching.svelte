<script lang="ts">
  import type { LiveGame } from '$lib/storage/play/live-game.svelte';
  import { sharing } from './sharing.svelte';

  const { live }: { live: LiveGame } = $props();
</script>

{#await import('./WatchScreen.svelte') then { default: WatchScreen }}
  {#if sharing.rooms}<WatchScreen rooms={sharing.rooms} {live} />{/if}
{/await}
