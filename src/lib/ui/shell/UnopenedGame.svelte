<script lang="ts">
  import { restoreGame } from '$lib/storage/library/bin';
  import { rebuildListing } from '$lib/storage/library/listings';
  import type { Unopened } from '$lib/storage/play/open-games';
  import { downloadGames } from '../common/download';
  import DeadEnd from './DeadEnd.svelte';

  const { id, why, retry }: { id: string; why: Unopened; retry: () => void } = $props();

  $effect(() => {
    // So that the history reports it too.
    if (why.code === 'damaged') rebuildListing(id).catch(() => undefined);
  });
</script>

{#if why.code === 'damaged'}
  {const damage = $derived(why.damage)}
  <DeadEnd
    title="Damaged game"
    heading="This game is damaged"
    text="Part of it cannot be read ({damage.cause}). Export keeps all that is there, and a backup can bring the game back. Your other games are not affected."
  >
    <button class="button primary" onclick={() => downloadGames({ damaged: [damage] })}>
      Export damaged game
    </button>
  </DeadEnd>
{:else if why.code === 'deleted'}
  <DeadEnd
    title="Deleted game"
    heading="This game was deleted"
    text="It can still be brought back."
  >
    <button class="button primary" onclick={() => restoreGame(id).then(retry, retry)}>
      Restore it
    </button>
  </DeadEnd>
{:else if why.code === 'unavailable'}
  <DeadEnd
    title="No storage"
    heading="Storage is not answering"
    text="The browser will not open its storage just now, so the game cannot be read. Nothing has been deleted."
  >
    <button class="button primary" onclick={retry}>Try again</button>
  </DeadEnd>
{:else}
  <DeadEnd
    title="Game not found"
    heading="That game is not on this device"
    text="Games stay in the browser where they were played. To bring one here, open it there and choose Share, or import a backup."
  />
{/if}
