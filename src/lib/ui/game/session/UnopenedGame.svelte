<script lang="ts">
  import { undeleteGame } from '$lib/storage/library/bin';
  import { rebuildListings } from '$lib/storage/library/listings';
  import type { Unopened } from '$lib/storage/play/open-games';
  import { flawText } from '$lib/words/formats';
  import shell from '$messages/shell';
  import t from '$messages/unopened';
  import { gameFiles } from '$lib/ui/kit/send/save-files';
  import SaveButton from '$lib/ui/kit/send/SaveButton.svelte';
  import DeadEnd from '$lib/ui/kit/page/DeadEnd.svelte';
  import Page from '$lib/ui/kit/page/Page.svelte';
  import StorageState from '$lib/ui/kit/page/StorageState.svelte';

  const { id, why, retry }: { id: string; why: Unopened; retry: () => void } = $props();

  $effect(() => {
    // History reads only the listing, which does not know of the damage until it is rebuilt.
    if (why.code === 'damaged') rebuildListings([id]).catch(() => undefined);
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
  <Page title={shell.noStorage.title}><StorageState isWhole={false} /></Page>
{:else}
  <DeadEnd {...t.unknownGame} />
{/if}
