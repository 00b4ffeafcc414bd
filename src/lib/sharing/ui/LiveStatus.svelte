<script lang="ts">
  import type { RoomView } from '../room/room-view';
  import { authorText } from '$lib/words/author';
  import t from '$messages/live';
  import { buzzOn, isOwnTurn } from './buzz';
  import { sharing } from './sharing.svelte';

  const { textWhileLive }: { textWhileLive: string | null } = $props();
  const view = $derived(sharing.rooms?.screen.view);
  // "Your turn" is also written, since an iPhone cannot vibrate and its silent switch mutes the
  // chime. A watcher's screen has it in the footer.
  const isCalled = $derived(
    buzzOn.value &&
      view?.connection === 'live' &&
      view.role !== 'watcher' &&
      !view.isChoosing &&
      sharing.rooms !== null &&
      isOwnTurn(sharing.rooms.screen),
  );

  function statusText({ connection, phones, enteredBy, isChoosing }: RoomView): string {
    if (connection !== 'live') return t.status[connection];
    if (isChoosing) return t.status.choosing;
    if (textWhileLive) return textWhileLive;
    if (enteredBy) return t.status.enteredOn({ phone: authorText(enteredBy) });
    return t.status.live({ count: phones.filter(({ isHere }) => isHere).length });
  }
</script>

{#if view}<span class={{ live: view.connection === 'live' }} data-testid="live-status">
    {#if isCalled}<b>{t.yourTurn}</b>{:else}{statusText(view)}{/if}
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

  b {
    padding: 0 0.3em;
    border-radius: 0.3em;
    background: var(--gold);
    color: var(--pip);
  }

  .live::before {
    border-color: var(--player-3);
    background: var(--player-3);
  }
</style>
