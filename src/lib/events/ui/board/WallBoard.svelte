<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import { tablesOn, type Board } from '../../board';
  import { dotted } from '$lib/words/locale';
  import words from '$messages/event';
  import t from '$messages/eventBoard';
  import { sound } from '$lib/ui/kit/device/sounds.svelte';
  import { keepAwake } from '$lib/ui/kit/device/wake-lock';
  import QrCode from '$lib/ui/kit/controls/QrCode.svelte';
  import Clock from '../Clock.svelte';
  import { eventName, progressText, standingsTitle } from '../event-text';
  import Podium from '../Podium.svelte';
  import { seatedByName } from '../seating';
  import SeatsByName from '../SeatsByName.svelte';
  import SeatsByTable from '../SeatsByTable.svelte';
  import StandingList from '../StandingList.svelte';
  import { shrinkToFit } from './shrink-to-fit';

  interface Props {
    board: Board;
    link: string | null;
    problem: string | null;
    back: { href: string; label: string };
  }

  const ROWS = 12;
  /** Rather than turn a page for the last few, the rows get smaller. */
  const MOST_ROWS = 16;
  const PAGE_MS = 8000;
  /** Up to so many lines for each column, the seating is shown table by table. Beyond, it is paged by name. */
  const TABLE_LINES = 23;

  const { board, link, problem, back }: Props = $props();
  const stage = $derived(progressText(board));
  const columns = $derived(board.hasStandings ? 2 : 4);
  const seated = $derived(seatedByName(board));
  const isByTable = $derived(seated.length + tablesOn(board).length <= columns * TABLE_LINES);
  let turns = $state(0);

  function pageOf<Item>(items: Item[], size: number): { items: Item[]; caption: string } {
    const pages = Math.ceil(items.length / size) || 1;
    const page = turns % pages;
    const caption = pages > 1 ? t.page({ page: page + 1, pages }) : '';
    return { items: items.slice(page * size, (page + 1) * size), caption };
  }

  const standings = $derived(pageOf(board.rows, board.rows.length <= MOST_ROWS ? MOST_ROWS : ROWS));
  const seats = $derived(pageOf(seated, columns * ROWS));

  $effect(keepAwake);
  // Each new game, and the end, begins with the first page.
  $effect(() => {
    void stage;
    turns = 0;
    const paging = setInterval(() => (turns += 1), PAGE_MS);
    return () => clearInterval(paging);
  });
</script>

<main class="felt">
  <header>
    <a class="button plain" href={back.href} aria-label={back.label}><ChevronLeft /></a>
    <div class="grow title" {@attach shrinkToFit}>
      <div class="fitted">
        <h1><bdi>{eventName(board)}</bdi></h1>
        <p role="status">{dotted([stage, problem])}</p>
      </div>
    </div>
    {#if board.endsAt !== null}
      {#if !sound.isAwake}<small>{t.tapForBell}</small>{/if}
      <span class="clock"><Clock endsAt={board.endsAt} /></span>
    {/if}
    {#if link}<small>{t.onYourPhone}</small><QrCode text={link} label={t.onYourPhone} />{/if}
  </header>
  {#if board.hasStandings}
    <section class="standings" {@attach shrinkToFit}>
      <h2>{standingsTitle(board)} <small>{standings.caption}</small></h2>
      <div class="fitted"><StandingList {board} rows={standings.items} /></div>
    </section>
  {/if}
  <section class={{ alone: !board.hasStandings, centered: board.isOver }} {@attach shrinkToFit}>
    {#if board.isOver}
      <div class="fitted"><Podium {board} /></div>
    {:else if isByTable}
      <h2>{words.seating}</h2>
      <div class="fitted tables"><SeatsByTable {board} /></div>
    {:else}
      <h2>{t.tableByName} <small>{seats.caption}</small></h2>
      <div class="fitted names" style:--columns={columns} style:--rows={ROWS}>
        <SeatsByName rows={seats.items} isBrief />
      </div>
    {/if}
  </section>
</main>

<style>
  /* All is in parts of the screen, so that any projector shows the same. */
  main {
    --row-padding: 0.2em;
    --qr-size: 14dvh;
    --text-small: 0.7em;

    display: grid;
    grid-template: 14dvh minmax(0, 1fr) / minmax(0, 6fr) minmax(0, 7fr);
    gap: 2dvh 3vw;
    height: 100dvh;
    padding: 2dvh 3vw 3dvh;
    background-image: var(--cloth);
    font-size: min(3.8dvh, 2.5vw);
  }

  header,
  .alone {
    grid-column: 1 / -1;
  }

  header {
    display: flex;
    align-items: center;
    gap: 0.5em;
  }

  header a.button {
    margin-inline: -2.5vw -0.3em;
    color: var(--muted);
    font-size: inherit;
  }

  header small {
    max-width: 8em;
    text-align: right;
  }

  .title,
  .centered {
    display: grid;
    align-content: safe center;
    height: 100%;
  }

  .fitted {
    font-size: calc(var(--scale, 1) * 1em);
  }

  h1 {
    font-size: var(--text-larger);
    font-weight: 800;
  }

  .clock {
    color: var(--gold);
    font-size: 2.4em;
    line-height: 1;
    white-space: nowrap;
  }

  h2 {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    padding-bottom: 0.3em;
    color: var(--gold);
    font-size: 1em;
  }

  small {
    color: var(--muted);
    font-weight: 500;
  }

  :is(.tables, .names) :global(ol) {
    display: grid;
    column-gap: 1.4em;
  }

  .tables :global(ol) {
    grid-template-columns: repeat(auto-fit, minmax(8em, 1fr));
  }

  .names :global(ol) {
    grid-auto-flow: column;
    grid-template: repeat(var(--rows), auto) / repeat(var(--columns), minmax(0, 1fr));
  }
</style>
