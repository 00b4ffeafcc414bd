<script lang="ts">
  import type { Board, BoardRow } from '../board';
  import { decidingFigure } from '../ranking';
  import { figure } from '$lib/words/figures';
  import t from '$messages/event';
  import { decidingText } from './event-text';
  import PersonRow from './PersonRow.svelte';

  const { rows, board }: { rows?: BoardRow[]; board: Board } = $props();
</script>

<ol aria-label={t.standings}>
  {#each rows ?? board.rows as row (row.id)}
    {const deciding = $derived(decidingFigure(row, board.ranking))}
    <PersonRow data-testid="event-standing">
      {#if board.hasStandings}
        <span class={['rank', { leads: row.rank === 1 }]}>{figure(row.rank)}</span>
      {/if}
      <bdi class="grow" data-testid="standing-name">{row.name}</bdi>
      <span class="sums">
        {#if deciding === 'total'}
          <b class="figure" data-testid="standing-total">{figure(row.total)}</b>
        {:else}
          <b class="figure">
            {#if deciding === 'final'}<small>{t.atFinal}</small>{/if}
            {decidingText(row, board.ranking)}
          </b>
          <small data-testid="standing-total">{figure(row.total)}</small>
        {/if}
      </span>
    </PersonRow>
  {/each}
</ol>

<style>
  .rank {
    min-width: 1.6em;
    border-radius: 1em;
    color: var(--muted);
    font-weight: 700;
    line-height: 1.6;
    text-align: center;
    margin-block: -0.3em;
  }

  .leads {
    background: var(--gold);
    color: var(--pip);
  }

  .sums {
    display: flex;
    flex-direction: row-reverse;
    align-items: baseline;
    column-gap: 0.5em;
    white-space: nowrap;
  }

  small {
    color: var(--muted);
    font-size: max(var(--text-small), var(--text-smaller));
    font-weight: 500;
  }
</style>
