<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import { podiumOf, type Board } from '../board';
  import { figure } from '$lib/words/figures';
  import { winnersText } from '$lib/words/game';
  import { listed } from '$lib/words/locale';
  import t from '$messages/event';

  /** More level players than this are left to the standings. */
  const MOST_NAMES = 4;

  const { board }: { board: Board } = $props();
  const steps = $derived(podiumOf(board));
  const namesOf = (names: string[]): string[] =>
    names.length > MOST_NAMES ? [t.people({ count: names.length })] : names;
  const winners = $derived(steps[0].map(({ name }) => name));
</script>

<section class="stack">
  <h2 data-testid="result">{winnersText(namesOf(winners), winners.length > 1)}</h2>
  <ol>
    {#each steps as rows (rows[0].rank)}
      {const [{ rank, total, placePoints, final }] = $derived(rows)}
      <li style:--rank={rank} style:order={[1, 0, 2][rank - 1]}>
        {#if rank === 1}<Trophy />{/if}
        <b>{listed(namesOf(rows.map(({ name }) => name)))}</b>
        <span>
          {final === null && board.ranking === 'places'
            ? t.placePoints({ points: Math.round(placePoints) })
            : figure(final ?? total)}
        </span>
        <span class="step">{figure(rank)}</span>
      </li>
    {/each}
  </ol>
  {#each board.prizes as { code, names, value } (code)}
    <p>{t.prize[code]({ names: listed(namesOf(names)), value })}</p>
  {/each}
</section>

<style>
  section {
    gap: 0.5em;
    text-align: center;
  }

  h2 {
    color: var(--gold);
    font-size: var(--text-larger);
  }

  ol {
    display: flex;
    align-items: end;
    justify-content: center;
    gap: 0.3em;
  }

  li {
    display: grid;
    flex: 0 1 11em;
    justify-items: center;
    min-width: 0;
    font-size: min(1em, 3.5vw);
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  li :global(svg) {
    color: var(--gold);
    font-size: var(--text-larger);
  }

  .step {
    display: grid;
    place-items: center;
    width: 100%;
    height: calc(4em - var(--rank) * 0.8em);
    margin-top: 0.2em;
    border-radius: 0.3em 0.3em 0 0;
    background: var(--ivory);
    color: var(--pip);
    font-size: var(--text-larger);
    font-weight: 700;
  }
</style>
