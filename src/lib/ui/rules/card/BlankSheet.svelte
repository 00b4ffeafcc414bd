<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Rules } from '$lib/rules/rules';
  import { scoringTable } from '$lib/scoring/table';
  import { figure } from '$lib/words/figures';
  import { scoringRowName, tableQuarrels, tableTerms } from '$lib/words/rule-card';
  import t from '$messages/blank';

  /** Enough for a usual game to a target. */
  const ROWS = 20;
  const COLUMNS = 6;

  interface Props {
    rules: Rules;
    /** Without them, the columns are left for the table to fill in. */
    names?: string[];
    /** The heading. */
    children: Snippet;
  }

  const { rules, names = Array<string>(COLUMNS).fill(''), children }: Props = $props();
  const rows = $derived(rules.rounds ?? ROWS);
  const terms = $derived(tableTerms(rules));
  const quarrels = $derived(tableQuarrels(rules));
  const halves = $derived.by(() => {
    const all = scoringTable(rules);
    const middle = Math.ceil(all.length / 2);
    return [all.slice(0, middle), all.slice(middle)];
  });
</script>

<article class="card">
  {@render children()}
  <div class="rules">
    {#each halves as half, index (index)}
      <table class="figures" aria-label={t.whatScores}>
        <tbody>
          {#each half as row (row.faces.join())}
            <tr><th scope="row">{scoringRowName(row)}</th><td>{figure(row.points)}</td></tr>
          {/each}
        </tbody>
      </table>
    {/each}
    <ul>
      {#each terms as term (term)}<li>{term}</li>{/each}
      {#each quarrels as { question, answer } (question)}
        <li><b>{question}</b> {answer}</li>
      {/each}
    </ul>
  </div>
  <table
    class="grid"
    aria-label={t.title}
    style:--rows={Math.min(rows, ROWS) + 2}
    style:--notes={terms.length + quarrels.length}
  >
    <thead>
      <tr>
        <th scope="col">{t.round}</th>
        {#each names as name, column (column)}
          {#if name}<th scope="col"><bdi>{name}</bdi></th>{:else}<td></td>{/if}
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each [...Array.from( { length: rows }, (_, index) => figure(index + 1) ), t.total] as label (label)}
        <tr>
          <th scope="row">{label}</th>
          {#each names.keys() as column (column)}<td></td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
</article>

<style>
  .rules {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 13rem), 1fr));
    align-items: start;
    gap: 0 var(--space-4);
    font-size: var(--text-small);
    line-height: 1.25;
  }

  .figures {
    font-size: inherit;
  }

  ul {
    margin-top: var(--space-2);
  }

  .figures :is(th, td) {
    padding-block: 0.1em;
    font-weight: 400;
  }

  li {
    margin-bottom: 0.3em;
  }

  li,
  tr {
    break-inside: avoid;
  }

  .grid {
    table-layout: fixed;
  }

  .grid :is(th, td) {
    height: 2rem;
    border: 1px solid var(--edge);
    font-size: var(--text-small);
    overflow-wrap: anywhere;
  }

  .grid th:first-child {
    width: 4rem;
    font-weight: 400;
  }

  .grid thead,
  .grid tbody tr:last-child {
    border-block: 2px solid var(--ink);
  }

  @media print {
    article {
      display: block;
      padding: 0;
    }

    /* WebKit prints neither a grid nor columns well, so the three parts are floats. */
    .rules {
      display: flow-root;
      margin-block: 0.5rem;
    }

    .figures {
      float: left;
      width: 25%;
      margin-right: 2%;
    }

    ul {
      float: left;
      width: 46%;
      margin: 0;
    }

    /* The rows share what the rules leave of a page, Letter or A4. Eight notes fit beside the tables. */
    .grid :is(th, td) {
      --room: calc(var(--sheet-room, 146mm) - max(0, var(--notes) - 8) * 5mm);

      height: min(13mm, var(--room) / var(--rows));
    }
  }
</style>
