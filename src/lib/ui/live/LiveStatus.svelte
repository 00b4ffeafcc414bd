<script lang="ts">
  import { rooms } from '$lib/live/room/rooms.svelte';
  import { statusText } from './live-text';

  const view = $derived(rooms.current?.view);
</script>

{#if view}<span class={{ live: view.connection === 'live' }} data-testid="live-status">
    {statusText(view)}
  </span>{/if}

<style>
  span::before {
    content: '';
    display: inline-block;
    width: 0.65em;
    height: 0.65em;
    margin-right: 0.35em;
    border: 1.5px solid var(--gold);
    border-radius: 50%;
  }

  .live::before {
    border-color: var(--player-3);
    background: var(--player-3);
  }
</style>
