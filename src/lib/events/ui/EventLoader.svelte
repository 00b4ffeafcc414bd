<script lang="ts">
  import type { Snippet } from 'svelte';
  import { page } from '$app/state';
  import { openEvent } from '../store/open-event.svelte';
  import t from '$messages/event';
  import DeadEnd from '$lib/ui/kit/page/DeadEnd.svelte';
  import Page from '$lib/ui/kit/page/Page.svelte';
  import StorageState from '$lib/ui/kit/page/StorageState.svelte';
  import { Stored } from '$lib/ui/kit/page/stored.svelte';
  import EventHost from './EventHost.svelte';

  type Opened = Awaited<ReturnType<typeof openEvent>>;

  const { children }: { children: Snippet } = $props();
  const id = $derived(page.url.searchParams.get('id') ?? '');
  const stored = new Stored(open, () => id);
  const opened = $derived(stored.value);

  async function open(last: Opened | null): Promise<Opened> {
    if (last?.ok) await last.value.sync();
    return last?.ok && !last.value.isErased ? last : openEvent(id);
  }
</script>

{#if opened?.ok}
  {#key opened.value}<EventHost event={opened.value} {children} />{/key}
{:else if opened?.refusal === 'unavailable'}
  <Page title={t.title}><StorageState isWhole={false} /></Page>
{:else if opened}
  <DeadEnd title={t.title} heading={t.unopened.heading} text={t.unopened[opened.refusal]} />
{/if}
