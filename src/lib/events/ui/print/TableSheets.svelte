<script lang="ts">
  import { afterPaint } from '$lib/util/after-paint';
  import t from '$messages/organizer';
  import { beforePrint } from '$lib/ui/kit/page/before-print.svelte';
  import type { Card } from '../../cards';
  import TableSheet from './TableSheet.svelte';

  /** Every table's card. Fifty QR codes take a phone some seconds, so they come one by one. */
  const { cards, caption, origin }: { cards: Card[]; caption: string; origin: string } = $props();
  let ready = $state(1);

  $effect(() => {
    if (ready < cards.length) void afterPaint().then(() => (ready += 1));
  });
  beforePrint(() => (ready = cards.length));
</script>

{#if ready < cards.length}
  <progress class="no-print" aria-label={t.sheet.cards} value={ready} max={cards.length}></progress>
{/if}
{#each cards.slice(0, ready) as card (card.table)}<TableSheet {card} {caption} {origin} />{/each}
