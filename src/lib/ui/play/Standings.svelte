<script lang="ts">
  import type { Standing } from '$lib/reports/standings';
  import { figure } from '$lib/rules/text';
  import Badge from '../common/Badge.svelte';
  import { playerColour } from '../common/colours';
  import { noteOn } from './standing-note';
  import Streak from './Streak.svelte';

  interface Props {
    standings: Standing[];
    up?: string;
    chances?: string[] | null;
  }

  const { standings, up, chances }: Props = $props();
  const count = $derived(standings.length);
  const scrolls = $derived(count > 8);
  let list: HTMLElement;

  $effect(() => {
    if (scrolls)
      list.querySelector(up ? '[aria-current=true]' : '.lit')?.scrollIntoView({ block: 'nearest' });
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a list that scrolls must be reachable by keyboard) -->
<ol
  bind:this={list}
  aria-label="Standings"
  tabindex={scrolls ? 0 : undefined}
  class={{ scrolls, few: count < 4 }}
  style:--columns={count <= 4 ? count : count <= 6 ? 3 : 4}
>
  {#each standings as standing, seat (standing.id)}
    <li
      data-testid="standing"
      aria-current={standing.id === up}
      class={{
        lit: standing.id === up || standing.won,
        final: standing.stage,
        done: standing.stage === 'finished',
      }}
      style:--colour={playerColour(standing.arrival)}
    >
      <span class="who">
        <span class="spoken">Rank</span>
        <Badge arrival={standing.arrival} text={standing.rank} />
        <bdi class="clip grow" data-testid="standing-name">{standing.name}</bdi>
        <Streak streak={standing.streak} />
      </span>
      <b data-testid="standing-total">{figure(standing.total)}</b>
      {#if chances}
        <span class="spoken">chance to win</span>
        <span class="chance" data-testid="standing-chance">{chances[seat]}</span>
      {/if}
      <small>{noteOn(standing)}</small>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    flex: none;
    grid-template-columns: repeat(auto-fit, minmax(max(4.4rem, 100% / var(--columns) - 4px), 1fr));
    gap: 4px;
    font-size: var(--standing-size, 1rem);
  }

  .few {
    font-size: calc(var(--standing-size, 1rem) * 1.2);
  }

  .scrolls {
    max-height: var(--standings-height, max(5.5rem, 50dvh - 13rem));
    overflow-y: auto;
  }

  li {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    align-content: start;
    align-items: baseline;
    justify-content: space-between;
    padding: 0.15em 0.25em;
    border-radius: 0.5rem;
    background: var(--surface);
    line-height: 1.1;
  }

  .lit {
    --muted: #414a45;

    background: var(--ivory);
    box-shadow: 0 0 0 2px var(--colour);
    color: var(--pip);
    outline: 2px solid transparent;
  }

  .who {
    display: flex;
    align-items: center;
    gap: 0.25em;
    width: 100%;
    font-size: 0.8em;
    font-weight: 600;
    line-height: 1.25;
  }

  small,
  .chance {
    font-size: 0.7em;
  }

  small {
    color: var(--muted);
  }

  .chance {
    font-weight: 700;
    letter-spacing: -0.05em;
  }

  .final > b {
    font-size: 0.9em;
    letter-spacing: -0.03em;
  }

  .final small {
    width: 100%;
    letter-spacing: -0.02em;
  }

  /* Where a long total pushes the chance down, the two share a line. */
  .done small {
    width: auto;
    min-width: 50%;
  }
</style>
