<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import { SEASON_COLUMNS, type SeasonOrder, type SeasonRow } from '$lib/reports/people/season';
  import { figure } from '$lib/words/figures';
  import t from '$messages/players';
  import { address } from '$lib/ui/kit/navigation/addresses';
  import Dot from '$lib/ui/kit/controls/Dot.svelte';
  import { cellText } from './season-cells';

  interface Props {
    rows: SeasonRow[];
    order: SeasonOrder;
    /** How the table is narrowed, which a player's page hands back on the way out. */
    query: Record<string, string>;
  }

  let { rows, order = $bindable(), query }: Props = $props();
  let shownWidth = $state(0);
  let wholeWidth = $state(0);

  function sortBy(column: SeasonOrder['column']): void {
    order = { column, isReversed: column === order.column && !order.isReversed };
  }

  function directionOf(column: SeasonOrder['column']): 'ascending' | 'descending' | undefined {
    if (column !== order.column) return undefined;
    return order.isReversed === (column === 'name') ? 'descending' : 'ascending';
  }
</script>

<div class="paper" bind:clientWidth={shownWidth}>
  <table class="figures" bind:clientWidth={wholeWidth}>
    <thead>
      <tr>
        {#each ['name', ...SEASON_COLUMNS] as const as column (column)}
          <th scope="col" aria-sort={directionOf(column)}>
            <button onclick={() => sortBy(column)}>
              {t.column[column]}{#if directionOf(column) === 'ascending'}<ChevronUp
                />{:else if directionOf(column)}<ChevronDown />{/if}
            </button>
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as row (row.person.id)}
        <tr>
          <th scope="row">
            <a href={address('/players', { ...query, person: row.person.id })}>
              <span class="rank">{figure(row.rank)}</span>
              <bdi class="clip">{row.person.name}</bdi>
              {#if row.person.colour !== null}<Dot colour={row.person.colour} />{/if}
            </a>
          </th>
          {#each SEASON_COLUMNS as column (column)}<td class={{ sorted: column === order.column }}>
              {cellText(row, column)}
            </td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>
{#if wholeWidth > shownWidth}<p class="muted no-print">{t.moreColumns}</p>{/if}

<style>
  p {
    margin-top: -0.5rem;
    text-align: right;
  }

  .paper {
    overflow-x: auto;
    border-radius: var(--card-radius);
    scroll-padding-left: 11rem;
  }

  .figures :is(th, td) {
    padding: 0 0.5em;
  }

  th:first-child {
    position: sticky;
    left: 0;
    background: var(--surface);
  }

  button,
  a {
    min-width: var(--target);
    min-height: var(--target);
    text-align: inherit;
  }

  [aria-sort] button {
    color: var(--accent);
    white-space: nowrap;
  }

  a {
    display: flex;
    align-items: center;
    gap: 0.4em;
    max-width: min(45vw, 18rem);
    color: inherit;
    text-decoration: none;
  }

  .rank {
    min-width: 1em;
    color: var(--muted);
    font-weight: 500;
  }

  .sorted {
    font-weight: 700;
  }

  @media print {
    .paper {
      overflow: visible;
    }

    button,
    a {
      min-height: 2em;
    }
  }
</style>
