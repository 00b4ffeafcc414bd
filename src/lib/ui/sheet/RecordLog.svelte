<script lang="ts">
  import type { Game } from '$lib/game/record/record';
  import { replay } from '$lib/game/replay/replay';
  import { reversalOf } from '$lib/game/reversal';
  import { describeEntry } from '$lib/reports/trail';
  import { dateText } from '../common/times';

  const PAGE = 10;

  interface Props {
    game: Game;
    seqs: number[];
    /** Without it the log is read-only. */
    onreverse?: (seq: number) => void;
  }

  const { game, seqs, onreverse }: Props = $props();
  const { cancelled } = $derived(replay(game));
  let count = $state(PAGE);

  function isReversible(seq: number): boolean {
    const reversal = reversalOf(game, seq);
    return reversal.ok || reversal.refusal.code !== 'noChange';
  }
</script>

<ol aria-label="Changes">
  {#each seqs.slice(0, count) as seq (seq)}
    {const { title, before, after } = $derived(describeEntry(game, seq))}
    <li class="row">
      <div class="grow">
        <b>{title}</b>
        {#if before !== undefined}<p>Before: {before}<br />After: {after}</p>{/if}
        <p class="muted">
          {dateText(game.entries[seq].at)}{cancelled.has(seq) ? ' · reversed since' : ''}
        </p>
      </div>
      {#if onreverse && isReversible(seq)}
        <button
          class="button no-print"
          aria-label="Reverse: {title}"
          onclick={() => onreverse(seq)}
        >
          Reverse
        </button>
      {/if}
    </li>
  {/each}
</ol>
{#if seqs.length > count}
  <button class="button no-print" onclick={() => (count += PAGE)}>Show earlier changes</button>
{/if}

<style>
  li {
    padding: 0.5rem 0;
    border-top: 1px solid var(--line);
    font-size: 0.925rem;
    break-inside: avoid;
  }

  .grow {
    flex-basis: 10rem;
  }
</style>
