<script lang="ts">
  import { unfinishedGames } from '../../results';
  import { openGameOf, type EventGame } from '../../state';
  import { dotted } from '$lib/words/locale';
  import { rulesName } from '$lib/words/rules';
  import words from '$messages/event';
  import t from '$messages/organizer';
  import relay from '$messages/relay';
  import { address } from '$lib/ui/kit/navigation/addresses';
  import Choice from '$lib/ui/kit/controls/Choice.svelte';
  import Dialog from '$lib/ui/kit/controls/Dialog.svelte';
  import { keepAwake } from '$lib/ui/kit/device/wake-lock';
  import { csvFile } from '$lib/ui/kit/send/csv-file';
  import SaveButton from '$lib/ui/kit/send/SaveButton.svelte';
  import Notice from '$lib/ui/kit/page/Notice.svelte';
  import Page from '$lib/ui/kit/page/Page.svelte';
  import { eventName, gameName, progressText, tableName } from '../event-text';
  import { getHostedEvent } from '../hosted-event.svelte';
  import LargeQrCode from '../LargeQrCode.svelte';
  import { isUnreachable, linkForOthers } from '../links';
  import Podium from '../Podium.svelte';
  import StandingList from '../StandingList.svelte';
  import BoardDialog from './BoardDialog.svelte';
  import Corrections from './Corrections.svelte';
  import GameClock from './GameClock.svelte';
  import MoreDialog from './MoreDialog.svelte';
  import NextStep from './NextStep.svelte';
  import PeopleDialog from './PeopleDialog.svelte';
  import { resultCells } from './results-file';
  import TableCard from './TableCard.svelte';

  const hosted = getHostedEvent();
  const { event } = hosted;
  const { state: eventState } = $derived(event);
  const { id, settings, games, isOver } = $derived(eventState);
  const { board, connection } = $derived(hosted);
  const open = $derived(openGameOf(eventState));
  const latest = $derived(games.at(-1)?.draw);
  /** The game whose tables are shown, which goes back to the latest whenever there is a new one. */
  let shownDraw = $derived(latest);
  const shown = $derived(games.find(({ draw }) => draw === shownDraw));
  let dialog = $state.raw<'people' | 'board' | 'more' | { table: number; card: string } | null>(
    null,
  );
  const onclose = (): null => (dialog = null);
  const warning = $derived(
    hosted.intruder ? t.refused[hosted.intruder.reason] : hosted.hasOtherVersion && t.otherVersion,
  );

  const unfinished = $derived(unfinishedGames(eventState).filter((game) => game !== open));

  function labelOf(game: EventGame): string {
    const name = gameName({ game: game.number, isFinal: game.isFinal });
    return dotted([name, unfinished.includes(game) && t.missing.mark]);
  }

  $effect(() => (isOver ? undefined : keepAwake()));
</script>

{#if warning}
  <Notice text={warning}>
    <button class="button" onclick={() => hosted.dismiss()}>{t.ok}</button>
  </Notice>
{/if}
<Page title={eventName(settings)} wide>
  {#if open && connection.problem === 'refused'}<p class="card problem" role="alert">
      {relay.refused}
    </p>{/if}
  <div class="row">
    <div class="grow heading">
      <h2>{progressText(board)}</h2>
      <p class="muted">
        {dotted([
          words.people({ count: eventState.people.size }),
          rulesName(settings.rules),
          open && (connection.isUp ? t.phonesCan : t.phonesCannot),
        ])}
      </p>
    </div>
    {#if open && settings.minutes}<GameClock {event} game={open} minutes={settings.minutes} />{/if}
    <div class="row tools no-print">
      <button class="button" onclick={() => (dialog = 'people')}>{t.people}</button>
      <a class="button" href={address('/event/print', { id })}>{t.print}</a>
      <button class="button" onclick={() => (dialog = 'board')}>{t.board.button}</button>
      <button class="button" onclick={() => (dialog = 'more')}>{t.more.title}</button>
    </div>
  </div>
  {#if isOver}<div class="felt card"><Podium {board} /></div>{/if}
  <div class={['layout', { over: isOver }]}>
    <div class="stack">
      {#if games.length > 1}
        <Choice
          legend={t.shownGame}
          hideLegend
          options={games.map((game) => [game.draw, labelOf(game)] as const)}
          bind:value={shownDraw}
        />
      {/if}
      {#if shown}
        <div class="tables">
          {#each shown.tables as table (`${table.draw} ${table.table}`)}
            <TableCard
              {hosted}
              game={shown}
              {table}
              onqrcode={(card) => (dialog = { table: table.table, card })}
            />
          {/each}
        </div>
      {/if}
    </div>
    <div class="stack standings">
      <section class="card">
        <h2>{words.standings}</h2>
        <StandingList rows={board.rows} ranking={board.ranking} />
        <div class="row no-print">
          <SaveButton label={t.export} files={() => [csvFile(resultCells(eventState), 'event')]} />
        </div>
      </section>
      <Corrections state={eventState} />
    </div>
  </div>
  {#if open}<NextStep {event} game={open} />{/if}

  {#if dialog === 'people'}
    <PeopleDialog {event} {onclose} />
  {:else if dialog === 'board'}
    <BoardDialog {hosted} {onclose} />
  {:else if dialog === 'more'}
    <MoreDialog {hosted} {onclose} />
  {:else if dialog}
    <Dialog title={tableName(dialog.table)} {onclose}>
      <p>{t.scanToScore}</p>
      {#if isUnreachable(connection.addresses)}<p class="problem">{t.unreachable}</p>{/if}
      <LargeQrCode link={linkForOthers('/event/table', dialog.card, connection.addresses)} />
    </Dialog>
  {/if}
</Page>

<style>
  .heading {
    flex-basis: 11rem;
  }

  .tools {
    gap: 0.3rem;
  }

  .tools .button {
    flex: auto;
    padding-inline: 0.7rem;
  }

  .layout,
  .tables {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 0.75rem;
  }

  .tables {
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 17rem), 1fr));
  }

  .over .standings {
    order: -1;
  }

  @media (min-width: 48em) {
    .layout {
      grid-template-columns: minmax(0, 2fr) minmax(0, 1fr);
    }

    .over {
      grid-template-columns: minmax(0, 1fr) minmax(0, 2fr);
    }
  }

  @media (max-width: 36em) {
    .tools {
      flex-basis: 100%;
    }
  }
</style>
