<script lang="ts">
  import { onMount } from 'svelte';
  import type { RoomManager } from '../room/room-manager';
  import type { RoomView } from '../room/room-view';
  import t from '$messages/live';
  import Notice from '$lib/ui/kit/page/Notice.svelte';
  import { stalenessText } from './sharing-text';

  const { rooms, view }: { rooms: RoomManager; view: RoomView } = $props();
  let now = $state(Date.now());

  onMount(() => {
    // Not every second, since a screen reader reads out each change.
    const ticking = setInterval(() => (now = Date.now()), 10_000);
    return () => clearInterval(ticking);
  });
</script>

<Notice text={stalenessText(view, now - rooms.screen.heardAt)}>
  {#if view.mayBecomeKeeper}
    <button class="button" data-once onclick={() => rooms.command((peer) => peer.becomeKeeper())}>
      {t.takeCharge}
    </button>
  {:else if view.role === 'watcher'}
    <button class="button" data-once onclick={() => rooms.leave()}>{t.carryOn}</button>
  {/if}
</Notice>
