<script lang="ts">
  import type { RoomView } from '$lib/live/room/room-view';
  import { authorText } from '$lib/words/author';
  import t from '$messages/live';
  import { sharing } from './sharing.svelte';

  const view = $derived(sharing.rooms?.screen.view);

  function statusText({ connection, phones, enteredBy, isChoosing }: RoomView): string {
    if (connection !== 'live') return t.status[connection];
    if (isChoosing) return t.status.choosing;
    if (enteredBy) return t.status.enteredOn({ phone: authorText(enteredBy) });
    return t.status.live({ count: phones.filter(({ isHere }) => isHere).length });
  }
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
