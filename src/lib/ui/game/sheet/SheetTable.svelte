<script lang="ts">
  import { paperRounds, type GameState } from '$lib/game/replay/state';
  import { sheetOf } from '$lib/reports/sheet';
  import { distinctNames } from '$lib/words/distinct-names';
  import { figure } from '$lib/words/figures';
  import { rulesName } from '$lib/words/rules';
  import t from '$messages/sheet';
  import { colourOf, playerColour } from '$lib/ui/kit/controls/colours';
  import { beforePrint } from '$lib/ui/kit/page/before-print.svelte';
  import { FirstPaint } from '$lib/ui/kit/page/first-paint.svelte';
  import SheetCell from './SheetCell.svelte';

  /** About a screenful. The sheet opens at its foot, so earlier rounds can follow a moment later. */
  const FIRST_CELLS = 64;

  interface Props {
    state: GameState;
    /** How many of the latest rounds are drawn until more are asked for. */
    rounds: number;
    /** Blank rounds are ruled up to this one, as on paper. */
    ruledTo?: number;
    onopen: (seq: number) => void;
  }

  const { state: gameState, rounds, ruledTo = 1, onopen }: Props = $props();
  const { columns, rows, start } = $derived(sheetOf(gameState));
  const names = $derived(distinctNames(columns.map(({ name }) => name)));
  /** Every column is as wide as the longest word of a name needs, up to a dozen letters. */
  const letters = $derived(
    Math.min(12, Math.max(...names.flatMap((name) => name.split(' ').map(({ length }) => length)))),
  );
  const nextRound = $derived((rows.at(-1)?.round ?? paperRounds(gameState)) + 1);
  const blankRows = $derived(
    Math.min(ruledTo - rows.length, (gameState.lastRound ?? Infinity) + 1 - nextRound),
  );
  let showsAll = $state(false);
  const firstPaint = new FirstPaint();
  const drawn = $derived(
    firstPaint.isDone ? rounds : Math.min(rounds, Math.ceil(FIRST_CELLS / columns.length)),
  );
  const shown = $derived(showsAll ? rows : rows.slice(-drawn));

  beforePrint(() => (showsAll = true));

  function followPlay(scroller: HTMLElement): void {
    // In the next frame, where reading the height costs no layout of its own.
    void drawn;
    if (rows.length >= ruledTo)
      requestAnimationFrame(() => scroller.scrollTo({ top: scroller.scrollHeight }));
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a region that scrolls must be reachable by keyboard) -->
<div class="paper" role="region" aria-label={t.grid} tabindex="0" {@attach followPlay}>
  <table
    class={{ crowded: columns.length > 4 }}
    style:--columns={columns.length}
    style:--letters={letters}
  >
    <thead>
      <tr>
        <th scope="col" class="round"><span class="spoken">{t.round}</span></th>
        {#each columns as player, column (player.id)}
          <th scope="col" style:--colour={playerColour(colourOf(gameState, player))}>
            <bdi>{names[column]}</bdi>
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#if start}
        <tr>
          <th scope="row" class="round">{start === 'paper' ? '…' : 0}</th>
          {#each columns as { id, headStart, paper } (id)}<td class="note">
              {#if paper}{t.onPaper({ points: paper.total })}{:else if headStart > 0}{t.headStart({
                  points: headStart,
                })}{/if}
            </td>{/each}
        </tr>
      {/if}
      {#if shown.length < rows.length && firstPaint.isDone}
        <tr>
          <td class="note" colspan={columns.length + 1}>
            <button class="button" onclick={() => (showsAll = true)}>
              {t.showAll({ count: rows.length })}
            </button>
          </td>
        </tr>
      {/if}
      {#each shown as { round, cells, ruleChanges } (round)}
        {#each ruleChanges as { seq, rules } (seq)}
          <tr>
            <td class="note" colspan={columns.length + 1}>
              {t.rulesChanged({ rules: rulesName(rules), round })}
            </td>
          </tr>
        {/each}
        <tr>
          <th scope="row" class="round">{round}</th>
          {#each cells as lines, column (column)}
            <td>
              {#each lines as line (line.seq)}<SheetCell state={gameState} {line} {onopen} />{/each}
            </td>
          {/each}
        </tr>
      {/each}
      {#each { length: Math.max(0, blankRows) }, index}
        <tr class="blank" aria-hidden="true">
          <th class="round">{nextRound + index}</th>{#each columns as { id } (id)}<td></td>{/each}
        </tr>
      {/each}
    </tbody>
    <tfoot>
      <tr>
        <th scope="row" class="round"><span class="spoken">{t.total}</span></th>
        {#each columns as { id, total } (id)}<td>{figure(total)}</td>{/each}
      </tr>
    </tfoot>
  </table>
</div>

<style>
  .paper {
    position: relative;
    max-height: var(--sheet-height, max(16rem, 100dvh - 15rem));
    overflow: auto;
    border-radius: var(--card-radius);
    scroll-padding: 3rem 2.5rem;
  }

  table {
    min-width: calc(1.9rem + var(--columns) * max(3.8rem, var(--letters) * 0.46rem + 0.3rem));
    table-layout: fixed;
    border-collapse: separate;
    border-spacing: 0;
    text-align: center;
  }

  .crowded {
    font-size: var(--text-label);
  }

  th,
  td {
    padding: 0;
    border: solid var(--line);
    border-width: 0 0 1px 1px;
  }

  thead,
  tfoot,
  .round {
    position: sticky;
    z-index: 1;
    background: var(--surface);
  }

  thead {
    top: 0;
    z-index: 2;
  }

  thead th {
    padding: 0.5rem 2px 0.3rem;
    border-bottom: 4px solid var(--colour, var(--line));
  }

  /* Two lines of a dozen letters. A longer name is cut after the part that tells it apart. */
  bdi {
    display: -webkit-box;
    max-width: 8.6em;
    margin: auto;
    overflow: hidden;
    font-size: var(--text-small);
    font-weight: 600;
    line-height: 1.15;
    overflow-wrap: normal;
    text-overflow: ellipsis;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  tfoot {
    bottom: 0;
    font-weight: 800;
  }

  tfoot :is(td, th) {
    padding: 0.4rem 0.25rem;
    border-top: 3px double var(--edge);
    border-bottom: 0;
  }

  .round {
    left: 0;
    width: 1.9rem;
    min-width: 1.9rem;
    border-left: 0;
    color: var(--muted);
    font-size: var(--text-small);
    font-weight: 400;
  }

  .blank {
    height: 45px;
  }

  .note {
    padding: 0.6rem;
    border-left: 0;
    color: var(--muted);
    font-size: var(--text-small);
    text-align: left;
  }

  @media print {
    .paper {
      max-height: none;
      overflow: visible;
      border-radius: 0;
    }

    table {
      min-width: 0;
    }

    thead,
    .round {
      position: static;
    }

    tfoot {
      position: static;
      display: table-row-group;
    }

    tr {
      break-inside: avoid;
    }

    bdi {
      display: block;
      overflow-wrap: anywhere;
    }
  }
</style>
