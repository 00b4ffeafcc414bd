<script lang="ts">
  import { goto } from '$app/navigation';
  import { page } from '$app/state';
  import { readCode } from '$lib/relay/code';
  import { byCode } from '$lib/words/messages';
  import t from '$messages/eventBoard';
  import join from '$messages/join';
  import { boardAddress } from '../links';
  import Field from '$lib/ui/kit/controls/Field.svelte';
  import Page from '$lib/ui/kit/page/Page.svelte';
  import EventLoader from '../EventLoader.svelte';
  import OwnBoard from './OwnBoard.svelte';
  import WatchedBoard from './WatchedBoard.svelte';

  const code = $derived(readCode(page.url.hash));
  let typed = $state(page.url.hash.slice(1));
  let tried = $state(Boolean(page.url.hash));
  const entered = $derived(readCode(typed));

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    tried = true;
    if (entered.ok) void goto(boardAddress(entered.value));
  }
</script>

{#if page.url.searchParams.has('id')}
  <EventLoader><OwnBoard /></EventLoader>
{:else if code.ok}
  {#key code.value}<WatchedBoard code={code.value} />{/key}
{:else}
  <Page title={t.title}>
    <form class="card" {onsubmit}>
      <Field
        label={t.code}
        autocapitalize="characters"
        bind:value={typed}
        problem={tried && !entered.ok ? byCode(join.problem, entered.refusal) : null}
      />
      <button class="button primary">{t.watch}</button>
    </form>
  </Page>
{/if}
