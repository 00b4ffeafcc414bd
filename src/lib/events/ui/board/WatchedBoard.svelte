<script lang="ts">
  import { untrack } from 'svelte';
  import t from '$messages/eventBoard';
  import shell from '$messages/shell';
  import { address } from '$lib/ui/kit/navigation/addresses';
  import Page from '$lib/ui/kit/page/Page.svelte';
  import { isUnreachable } from '../links';
  import TryByName from '../TryByName.svelte';
  import BoardView from './BoardView.svelte';
  import { Watching } from './watching.svelte';

  const { code }: { code: string } = $props();
  const watching = untrack(() => new Watching(code));
</script>

{#if watching.board}
  <BoardView
    board={watching.board}
    link={isUnreachable(null) ? null : location.href}
    problem={watching.problem}
    played={watching.played}
    back={{ href: address('/'), label: shell.home }}
  />
{:else}
  <Page title={t.title}>
    <p class="card" role="status">{watching.problem ?? t.looking}</p>
    <TryByName connection={watching.connection} />
    <a class="button" href={address('/event/board')}>{t.otherCode}</a>
  </Page>
{/if}
