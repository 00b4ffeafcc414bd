<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { onMount, tick } from 'svelte';
  import Choice from '$lib/ui/kit/controls/Choice.svelte';
  import { wakeAudioOnTaps } from '$lib/ui/kit/device/sounds.svelte';
  import { keepAwake } from '$lib/ui/kit/device/wake-lock';
  import { leaveDialogStep } from '$lib/ui/kit/navigation/history-steps';
  import { FirstPaint } from '$lib/ui/kit/page/first-paint.svelte';
  import Page from '$lib/ui/kit/page/Page.svelte';
  import { csvFile } from '$lib/ui/kit/send/csv-file';
  import SaveButton from '$lib/ui/kit/send/SaveButton.svelte';
  import words from '$messages/event';
  import t from '$messages/organizer';
  import { concernsOf, stillPlaying } from '../../attention';
  import { goingOn, missingTheFinal, type Onward } from '../../changes';
  import { openGameOf, tablesInUse, type Table } from '../../state';
  import { eventName, gameName, tableName } from '../event-text';
  import { getHostedEvent } from '../hosted-event.svelte';
  import StandingList from '../StandingList.svelte';
  import AttentionList from './AttentionList.svelte';
  import Corrections from './Corrections.svelte';
  import EventHeader from './EventHeader.svelte';
  import HostNotices from './HostNotices.svelte';
  import LinkDialog from './LinkDialog.svelte';
  import MoreDialog from './MoreDialog.svelte';
  import NextStep from './NextStep.svelte';
  import OnwardDialog from './OnwardDialog.svelte';
  import PeopleDialog from './PeopleDialog.svelte';
  import { resultCells } from './results-file';
  import TableCard from './TableCard.svelte';
  import { TypedTotals } from './typed-totals.svelte';

  type Dialog = 'people' | 'board' | 'more' | { onward: Onward } | { table: number; card: string };

  /** More than a screenful of each. The rest follow a moment later. */
  const FIRST_TABLES = 10;
  const FIRST_STANDINGS = 40;

  const firstPaint = new FirstPaint();
  const hosted = getHostedEvent();
  const { event } = hosted;
  const typed = new TypedTotals(event);
  const { settings, games, isOver } = $derived(event.state);
  const open = $derived(openGameOf(event.state));
  const latest = $derived(games.at(-1)?.draw);
  /** The game whose tables are shown, which goes back to the latest whenever there is a new one. */
  let shownDraw = $derived(latest);
  const shown = $derived(games.find(({ draw }) => draw === shownDraw));
  const recorded = $derived(concernsOf(event.state));
  const concerns = $derived([...recorded, ...stillPlaying(event.state, hosted.interim)]);
  // The game in progress is expected to lack totals, and a field that is in view asks its own question.
  const pressing = $derived(
    concerns.filter(({ code, game }) => code !== 'missing' || game !== open),
  );
  const outOfView = $derived(typed.questioned.filter(({ game }) => game !== shown));
  const waiting = $derived(pressing.length + outOfView.length);
  let dialog = $state.raw<Dialog | null>(null);
  let problem = $state<string | null>(null);
  let attention = $state<HTMLElement>();
  const onclose = (): null => (dialog = null);

  /** Closing a dialog goes back a step, which puts the page back where it was, so scrolling must wait for it. */
  async function closeDialog(): Promise<void> {
    dialog = null;
    await tick();
    await leaveDialogStep();
  }

  async function show({ draw, table }: Table): Promise<void> {
    shownDraw = draw;
    await closeDialog();
    const fields = [...document.querySelectorAll<HTMLInputElement>(`#table-${table} input`)];
    fields.find(({ ariaInvalid, value }) => ariaInvalid === 'true' || !value)?.focus();
  }

  async function go(onward: Onward): Promise<void> {
    const changes = goingOn(event.state, onward, Math.random);
    problem = changes ? null : t.tooFewLeft;
    if (changes) event.add(...changes);
    await closeDialog();
    if (changes) scrollTo({ top: 0 });
  }

  function goIfSettled(onward: Onward): void {
    typed.saveAll();
    const absent = missingTheFinal(event.state, onward);
    if (concerns.length + typed.questioned.length + absent.length > 0) dialog = { onward };
    else void go(onward);
  }

  // What was being typed when the page closed is saved, as it is when a field is left.
  onMount(() => typed.saveAll());
  // Another tab may go on, and a question about one game must not be answered for the next.
  $effect(() => {
    void latest;
    dialog = null;
  });
  wakeAudioOnTaps(() => settings.minutes !== null);
  $effect(() => (isOver ? undefined : keepAwake()));
</script>

<HostNotices />
<Page title={eventName(settings)} wide>
  <EventHeader onopen={(name) => (dialog = name)} />
  <div class={['layout', { over: isOver }]}>
    {#if waiting > 0}
      <section class="attention" bind:this={attention}>
        <h2><TriangleAlert />{t.attention.title}</h2>
        <AttentionList concerns={pressing} questioned={outOfView} onshow={show} />
      </section>
    {/if}
    <div class="stack games">
      {#if games.length > 1}
        <Choice
          legend={t.shownGame}
          hideLegend
          options={games.map((game) => [game.draw, gameName(game)] as const)}
          bind:value={shownDraw}
        />
      {/if}
      {#if shown}
        <div class="tables">
          {#each tablesInUse(shown).slice(0, firstPaint.isDone ? Infinity : FIRST_TABLES) as table (`${table.draw} ${table.table}`)}
            <TableCard
              game={shown}
              {table}
              {typed}
              needsAttention={pressing.some((each) => 'table' in each && each.table === table)}
              onqrcode={(card) => (dialog = { table: table.table, card })}
            />
          {/each}
        </div>
      {/if}
    </div>
    <div class="stack standings">
      <section class="card">
        <h2>{words.standings}</h2>
        <StandingList
          board={hosted.board}
          rows={firstPaint.isDone ? undefined : hosted.board.rows.slice(0, FIRST_STANDINGS)}
        />
      </section>
      <div class="list no-print">
        <Corrections state={event.state} />
        <SaveButton
          icon={Download}
          label={t.export}
          files={() => [csvFile(resultCells(event.state), 'event')]}
        />
      </div>
    </div>
  </div>
  {#if open}
    <NextStep
      game={open}
      {waiting}
      {problem}
      onattention={() => attention?.scrollIntoView()}
      ongo={goIfSettled}
    />
  {/if}

  {#if dialog === 'people'}
    <PeopleDialog {event} {onclose} />
  {:else if dialog === 'board'}
    <LinkDialog title={t.board.title} {onclose} />
  {:else if dialog === 'more'}
    <MoreDialog {onclose} ongo={(onward) => (dialog = { onward })} />
  {:else if dialog && 'card' in dialog}
    <LinkDialog title={tableName(dialog.table)} card={dialog.card} {onclose} />
  {:else if dialog}
    {const { onward } = $derived(dialog)}
    <OnwardDialog
      {onward}
      {concerns}
      questioned={typed.questioned}
      onshow={show}
      ongo={() => go(onward)}
      {onclose}
    />
  {/if}
</Page>

<style>
  .layout,
  .tables {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: var(--space-3);
  }

  .tables {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 17rem), 1fr));
  }

  .attention {
    padding: 0 3px 3px;
    border-radius: calc(var(--card-radius) + 3px);
    background: var(--gold);
  }

  .attention h2 {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-2) var(--space-3);
    color: var(--pip);
    font-size: var(--text-body);
  }

  .over .games {
    order: 1;
  }

  /* What needs attention comes beside the tables, and so moves no field. */
  @media (min-width: 48em) {
    .layout {
      grid-template: auto 1fr / minmax(0, 1fr) 22rem;
    }

    .games {
      grid-area: 1 / 1 / 3;
    }

    .standings {
      grid-column: 2;
    }
  }
</style>
