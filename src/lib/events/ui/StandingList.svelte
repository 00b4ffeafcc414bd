<script lang="ts">
  import type { Board, BoardRow } from '../board';
  import { figure } from '$lib/words/figures';
  import t from '$messages/event';
  import PersonRow from './PersonRow.svelte';

  const { rows, ranking }: { rows: BoardRow[]; ranking: Board['ranking'] } = $props();
</script>

<ol aria-label={t.standings}>
  {#each rows as { id, name, rank, total, placePoints, final } (id)}
    <PersonRow data-testid="event-standing">
      <span class="rank">{figure(rank)}</span>
      <bdi class="grow clip" data-testid="standing-name">{name}</bdi>
      {#if final !== null}
        <small>{t.atFinal({ total: final })}</small>
      {:else if ranking === 'places'}
        <small>{t.placePoints({ points: Math.round(placePoints) })}</small>
      {/if}
      <b data-testid="standing-total">{figure(total)}</b>
    </PersonRow>
  {/each}
</ol>

<style>
  .rank {
    min-width: 1.6em;
    color: var(--muted);
    text-align: right;
  }

  small {
    color: var(--accent);
    font-size: var(--text-smaller);
    font-weight: 600;
    white-space: nowrap;
  }
</style>
