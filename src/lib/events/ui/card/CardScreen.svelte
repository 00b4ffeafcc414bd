<script lang="ts">
  import { page } from '$app/state';
  import { unpackCard } from '../../formats/links';
  import words from '$messages/event';
  import t from '$messages/eventTable';
  import DeadEnd from '$lib/ui/kit/page/DeadEnd.svelte';
  import TableStart from './TableStart.svelte';

  const card = $derived(unpackCard(page.url.hash));
</script>

{#if card.ok}
  {#key page.url.hash}<TableStart card={card.value} />{/key}
{:else}
  <DeadEnd title={words.title} heading={t.unreadable.heading} text={t.unreadable[card.refusal]} />
{/if}
