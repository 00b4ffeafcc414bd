<script lang="ts">
  import { tablesOn, type Board } from '../../board';
  import words from '$messages/event';
  import t from '$messages/eventBoard';
  import { keepAwake } from '$lib/ui/kit/device/wake-lock';
  import QrCode from '$lib/ui/kit/controls/QrCode.svelte';
  import Clock from '../Clock.svelte';
  import { eventName, progressText } from '../event-text';
  import Podium from '../Podium.svelte';
  import { seatedByName } from '../seating';
  import SeatsByName from '../SeatsByName.svelte';
  import SeatsByTable from '../SeatsByTable.svelte';
  import StandingList from '../StandingList.svelte';

  const ROWS = 12;
  /** Rather than turn a page for the last few, the rows get smaller. */
  const MOST_ROWS = 16;
  const PAGE_MS = 8000;
  /** The lines of text that fit a panel's column, when the seating is shown table by table. */
  const TABLE_LINES = 16;

  const { board, link, problem }: { board: Board; link: string | null; problem: string | null } =
    $props();
  const tables = $derived(tablesOn(board));
  const fitsByTable = $derived(
    Math.ceil(tables.length / 2) * ((tables[0]?.length ?? 0) + 1) <= TABLE_LINES,
  );
  const stage = $derived(progressText(board));
  let turns = $state(0);
  let hasTapped = $state(navigator.userActivation?.hasBeenActive ?? false);

  function pageOf<Item>(items: Item[], size: number): { items: Item[]; caption: string } {
    const pages = Math.ceil(items.length / size) || 1;
    const page = turns % pages;
    const caption = pages > 1 ? t.page({ page: page + 1, pages }) : '';
    return { items: items.slice(page * size, (page + 1) * size), caption };
  }

  const isSqueezed = $derived(board.rows.length > ROWS && board.rows.length <= MOST_ROWS);
  const standings = $derived(pageOf(board.rows, isSqueezed ? MOST_ROWS : ROWS));
  const seats = $derived(pageOf(seatedByName(board), 2 * ROWS));

  $effect(keepAwake);
  // Each new game, and the end, begins with the first page.
  $effect(() => {
    void stage;
    turns = 0;
    const paging = setInterval(() => (turns += 1), PAGE_MS);
    return () => clearInterval(paging);
  });
</script>

<svelte:window onclick={() => (hasTapped = true)} />

<main class="felt">
  <header>
    <div class="grow">
      <h1 class="clip"><bdi>{eventName(board)}</bdi></h1>
      <p class={['clip', { problem }]} role="status">{problem ?? stage}</p>
    </div>
    {#if board.endsAt !== null}
      {#if !hasTapped}<small>{t.tapForBell}</small>{/if}
      <span class="clock"><Clock endsAt={board.endsAt} /></span>
    {/if}
    {#if link}<small>{t.onYourPhone}</small><QrCode text={link} label={t.onYourPhone} />{/if}
  </header>
  <section class={{ squeezed: isSqueezed }}>
    <h2>{words.standings} <small>{standings.caption}</small></h2>
    <StandingList rows={standings.items} ranking={board.ranking} />
  </section>
  {#if board.isOver}
    <div class="podium"><Podium {board} /></div>
  {:else}
    <section class={['seats', { listed: !fitsByTable }]}>
      <h2>
        {fitsByTable ? words.seating : t.tableByName}
        <small>{fitsByTable ? '' : seats.caption}</small>
      </h2>
      {#if fitsByTable}<SeatsByTable {tables} />{:else}<SeatsByName
          rows={seats.items}
          isBrief
        />{/if}
    </section>
  {/if}
</main>

<style>
  /* All is in parts of the screen's height, so that twelve rows fill any projector. */
  main {
    --event-row: 6dvh;
    --qr-size: 14dvh;

    display: grid;
    grid-template: 14dvh minmax(0, 1fr) / minmax(0, 5fr) minmax(0, 7fr);
    gap: 1.5dvh 4dvh;
    height: 100dvh;
    padding: 2dvh 4dvh;
    overflow: hidden;
    font-size: min(3.8dvh, 2.3vw);
  }

  header {
    display: flex;
    grid-column: 1 / -1;
    align-items: center;
    gap: 2dvh;
  }

  h1 {
    font-size: var(--text-larger);
  }

  header small {
    max-width: 8em;
    text-align: right;
  }

  .clock {
    color: var(--gold);
    font-size: 2.6em;
    line-height: 1;
    white-space: nowrap;
  }

  h2 {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    height: 6dvh;
    color: var(--gold);
    font-size: 1em;
  }

  small {
    color: var(--muted);
    font-size: var(--text-smaller);
    font-weight: 500;
  }

  .seats :global(ol) {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    column-gap: 4dvh;
    font-size: 0.85em;
  }

  .listed :global(ol) {
    grid-auto-flow: column;
    grid-template-rows: repeat(12, auto);
  }

  .squeezed :global(ol) {
    --event-row: 4.6dvh;

    font-size: 0.85em;
  }

  .podium {
    align-self: center;
  }
</style>
