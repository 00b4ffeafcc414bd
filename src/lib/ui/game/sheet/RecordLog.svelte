<script lang="ts">
  import type { Game } from '$lib/game/record/record';
  import { trailItem } from '$lib/reports/changes/trail';
  import { factText, trailTitle } from '$lib/words/record';
  import { dateText } from '$lib/words/times';
  import t from '$messages/sheet';
  import { beforePrint } from '$lib/ui/kit/page/before-print.svelte';

  const PAGE = 10;

  interface Props {
    game: Game;
    seqs: number[];
    /** Without it the log is read-only. */
    onreverse?: (seq: number) => void;
  }

  const { game, seqs, onreverse }: Props = $props();

  let count = $state(PAGE);

  beforePrint(() => (count = seqs.length));
</script>

<ol class="list" aria-label={t.changes}>
  {#each seqs.slice(0, count) as seq (seq)}
    {const item = $derived(trailItem(game, seq))}
    {const title = $derived(trailTitle(item))}
    <li class="row">
      <div class="grow">
        <b class={{ struck: item.isReversed }}>{title}</b>
        {#if item.isReversed}<small class="tag">{t.reversedSince}</small>{/if}
        {#if item.facts}<p>
            {t.wasBefore({ fact: factText(item.facts.before) })}<br />{t.isAfter({
              fact: factText(item.facts.after),
            })}
          </p>{/if}
        <p class="muted">{dateText(item.at)}</p>
      </div>
      {#if onreverse && !item.isReversed}
        <button
          class="button plain no-print"
          aria-label={t.reverseNamed({ title })}
          onclick={() => onreverse(seq)}
        >
          {t.reverse}
        </button>
      {/if}
    </li>
  {/each}
</ol>
{#if seqs.length > count}
  <button class="button no-print" onclick={() => (count += PAGE)}>{t.earlierChanges}</button>
{/if}

<style>
  li {
    padding-block: var(--space-3);
    font-size: var(--text-label);
    break-inside: avoid;
  }

  .grow {
    flex-basis: 10rem;
  }

  .struck {
    color: var(--muted);
    text-decoration: line-through;
  }

  .tag {
    display: inline-block;
    padding-inline: var(--space-2);
    border-radius: var(--radius);
    background: var(--tonal);
    font-weight: 700;
  }
</style>
