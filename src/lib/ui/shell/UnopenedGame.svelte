<script lang="ts">
  import { undeleteGame } from '$lib/storage/library/bin';
  import { rebuildListing } from '$lib/storage/library/listings';
  import type { Unopened } from '$lib/storage/play/open-games';
  import { flawText } from '$lib/words/formats';
  import t from '$messages/shell';
  import { gameFiles } from '../send/save-files';
  import SaveButton from '../send/SaveButton.svelte';
  import DeadEnd from './DeadEnd.svelte';

  const { id, why, retry }: { id: string; why: Unopened; retry: () => void } = $props();

  $effect(() => {
    // So that the history reports it too.
    if (why.code === 'damaged') rebuildListing(id).catch(() => undefined);
  });
</script>

{#if why.code === 'damaged'}
  {const damage = $derived(why.damage)}
  <DeadEnd {...t.damaged} text={t.damaged.text({ flaw: flawText(damage.flaw) })}>
    <SaveButton primary label={t.exportDamaged} files={() => gameFiles({ damaged: [damage] })} />
  </DeadEnd>
{:else if why.code === 'deleted'}
  <DeadEnd {...t.deleted}>
    <button class="button primary" onclick={() => undeleteGame(id).then(retry, retry)}>
      {t.restore}
    </button>
  </DeadEnd>
{:else if why.code === 'unavailable'}
  <DeadEnd {...t.noStorage}>
    <button class="button primary" onclick={retry}>{t.tryAgain}</button>
  </DeadEnd>
{:else}
  <DeadEnd {...t.unknownGame} />
{/if}
