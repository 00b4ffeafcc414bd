<script lang="ts">
  import { page } from '$app/state';
  import { readableEvents } from '$lib/events/store/open-event.svelte';
  import words from '$messages/event';
  import t from '$messages/organizer';
  import { address } from '../../common/addresses';
  import Page from '../../shell/Page.svelte';
  import StorageDown from '../../shell/StorageDown.svelte';
  import { takeResult } from './take-result';

  async function take(link: string): Promise<ReturnType<typeof takeResult>> {
    return takeResult(link, await readableEvents());
  }
</script>

<Page title={t.result.title}>
  {#await take(page.url.hash) then { text, event }}
    <p class="card" role="status">{text}</p>
    {#if event}<a class="button primary" href={address('/event', { id: event.state.id })}>
        {words.open}
      </a>{/if}
  {:catch}
    <StorageDown />
  {/await}
</Page>
