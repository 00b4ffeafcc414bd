<script lang="ts">
  import { rankedSides, type Summary } from '$lib/reports/summary';
  import { figure } from '$lib/words/figures';

  const { game }: { game: Summary } = $props();
</script>

<ol>
  {#each rankedSides(game) as { side, rank, name, total, won } (side)}
    <li class={{ won }}>
      {#if rank}<small class="rank">{figure(rank)}</small>{/if}
      <bdi class="grow clip">{name}</bdi>
      <b>{figure(total)}</b>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
  }

  li {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  .rank {
    display: grid;
    flex: none;
    place-items: center;
    min-width: 1.6em;
    height: 1.6em;
    border-radius: 1em;
    background: var(--tonal);
    font-weight: 700;
  }

  .won {
    font-weight: 700;
  }

  .won .rank {
    background: var(--gold);
    color: var(--pip);
  }
</style>
