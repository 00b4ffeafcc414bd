<script lang="ts">
  import type { Snippet } from 'svelte';
  import { page } from '$app/state';
  import { openEvent } from '$lib/events/store/open-event.svelte';
  import { watchWrites } from '$lib/storage/other-tabs';
  import t from '$messages/event';
  import DeadEnd from '../shell/DeadEnd.svelte';
  import EventHost from './EventHost.svelte';

  const { children }: { children: Snippet } = $props();
  const id = $derived(page.url.searchParams.get('id') ?? '');
  let opened = $state.raw<Awaited<ReturnType<typeof openEvent>> | null>(null);

  async function open(wanted: string): Promise<void> {
    const result = await openEvent(wanted);
    if (wanted === id) opened = result;
  }

  $effect(() => {
    opened = null;
    void open(id);
    return watchWrites(() => (opened?.ok ? opened.value.sync() : open(id)));
  });
</script>

{#if opened?.ok}
  {#key opened.value}<EventHost event={opened.value} {children} />{/key}
{:else if opened}
  <DeadEnd title={t.title} heading={t.unopened.heading} text={t.unopened[opened.refusal]} />
{/if}
