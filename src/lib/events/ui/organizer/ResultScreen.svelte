<script lang="ts">
  import { page } from '$app/state';
  import { readableEvents } from '../../store/open-event.svelte';
  import words from '$messages/event';
  import t from '$messages/organizer';
  import { address } from '$lib/ui/kit/navigation/addresses';
  import Page from '$lib/ui/kit/page/Page.svelte';
  import StorageState from '$lib/ui/kit/page/StorageState.svelte';
  import { Stored } from '$lib/ui/kit/page/stored.svelte';
  import { takeResult } from './take-result';

  type Outcome = Partial<ReturnType<typeof takeResult>> & { isWhole: boolean };

  const stored = new Stored(take, () => page.url.hash);
  const { text, event, isWhole } = $derived<Partial<Outcome>>(stored.value ?? {});

  /** A result is taken once, as soon as storage answers. */
  async function take(last: Outcome | null): Promise<Outcome> {
    if (last?.isWhole) return last;
    const events = await readableEvents().catch(() => null);
    return { isWhole: events !== null, ...(events && takeResult(page.url.hash, events)) };
  }
</script>

<Page title={t.result.title}>
  <StorageState {isWhole} />
  {#if text}<p class="card" role="status">{text}</p>{/if}
  {#if event}
    <a class="button primary" href={address('/event', { id: event.state.id })}>{words.open}</a>
  {/if}
</Page>
