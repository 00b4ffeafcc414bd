<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import { podiumOf, type Board } from '../board';
  import { figure } from '$lib/words/figures';
  import { winnersText } from '$lib/words/game';
  import { listed } from '$lib/words/locale';
  import t from '$messages/event';
  import { decidingText, podiumNote } from './event-text';

  /** More level players than this are left to the standings. */
  const MOST_NAMES = 4;

  const { board }: { board: Board } = $props();
  const steps = $derived(podiumOf(board));
  const namesOf = (names: string[]): string[] =>
    names.length > MOST_NAMES ? [t.people({ count: names.length })] : names;
  const winners = $derived(steps.at(0)?.map(({ name }) => name));
</script>

<section class="stack">
  <h2 data-testid="result">
    {winners ? winnersText(namesOf(winners), winners.length > 1) : t.noWinner}
  </h2>
  <ol>
    {#each steps as rows (rows[0].rank)}
      {const [{ rank }] = $derived(rows)}
      {const others = $derived(steps.filter((step) => step !== rows).map(([row]) => row))}
      <li style:--rank={rank} style:order={[1, 0, 2][rank - 1]}>
        {#if rank === 1}<Trophy />{/if}
        <b>{listed(namesOf(rows.map(({ name }) => name)))}</b>
        <span>{decidingText(rows[0], board.ranking)}</span>
        <small class="muted">{podiumNote(rows[0], others, board.ranking)}</small>
        <span class={['step', { first: rank === 1 }]}>{figure(rank)}</span>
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
    font-size: var(--text-larger);
    font-weight: 800;
    overflow-wrap: anywhere;
  }

  ol {
    display: flex;
    align-items: end;
    justify-content: center;
    gap: 0.3em;
  }

  /* Each step starts as wide as its longest word, so that a name breaks only if it must. */
  li {
    display: flex;
    flex: 1 1 min-content;
    flex-direction: column;
    align-items: center;
    min-width: min(26%, 5em);
    max-width: 11em;
    line-height: 1.2;
  }

  b {
    max-width: 100%;
    overflow-wrap: break-word;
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
    background: var(--tonal);
    font-size: var(--text-larger);
    font-weight: 700;
  }

  .first {
    background: var(--gold);
    color: var(--pip);
  }
</style>
