<script lang="ts">
  import { tablesOn } from '../../board';
  import { cardFor } from '../../cards';
  import { packCard } from '../../formats/links';
  import { entrantName, openGameOf } from '../../state';
  import { dotted } from '$lib/words/locale';
  import { rulesName } from '$lib/words/rules';
  import words from '$messages/event';
  import t from '$messages/organizer';
  import { address } from '$lib/ui/kit/navigation/addresses';
  import Choice from '$lib/ui/kit/controls/Choice.svelte';
  import QrCode from '$lib/ui/kit/controls/QrCode.svelte';
  import BlankSheet from '$lib/ui/rules/card/BlankSheet.svelte';
  import Page from '$lib/ui/kit/page/Page.svelte';
  import { eventName, progressText, tableName } from '../event-text';
  import { getHostedEvent } from '../hosted-event.svelte';
  import { isUnreachable, linkForOthers } from '../links';
  import SeatsByName from '../SeatsByName.svelte';
  import SeatsByTable from '../SeatsByTable.svelte';
  import StandingList from '../StandingList.svelte';
  import { seatedByName } from '../seating';

  const SHEETS = ['names', 'tables', 'cards', 'standings'] as const;

  const hosted = getHostedEvent();
  const { event } = hosted;
  const { state: eventState } = $derived(event);
  const { board } = $derived(hosted);
  const { addresses } = $derived(hosted.connection);
  const game = $derived(openGameOf(eventState));
  const offered = $derived(game ? SHEETS : (['standings'] as const));
  let chosen = $state<(typeof SHEETS)[number]>('names');
  const sheet = $derived(game ? chosen : 'standings');
  const caption = $derived(dotted([eventName(eventState.settings), progressText(board)]));
</script>

<Page title={t.print} wide>
  <div class="stack no-print">
    <Choice
      legend={t.sheet.legend}
      options={offered.map((each) => [each, t.sheet[each]] as const)}
      bind:value={() => sheet, (each) => (chosen = each)}
    />
    {#if sheet === 'cards' && isUnreachable(addresses)}<p class="problem">{t.unreachable}</p>{/if}
    <div class="row">
      <button class="button primary" onclick={() => print()}>{t.print}</button>
      <a class="button" href={address('/event', { id: eventState.id })}>{words.open}</a>
    </div>
  </div>
  {#if game && sheet === 'cards'}
    {#each game.tables as table (table.table)}
      <div class="page">
        <BlankSheet
          rules={eventState.settings.rules}
          names={table.seats.map((id) => entrantName(eventState, id))}
        >
          <header class="row">
            <div class="grow">
              <h2>{tableName(table.table)}</h2>
              <p>{dotted([caption, rulesName(eventState.settings.rules)])}</p>
              <p class="muted">{t.scanToScore} {t.orOnPaper}</p>
            </div>
            <QrCode
              text={linkForOthers(
                '/event/table',
                packCard(cardFor(eventState, game, table)),
                addresses,
              )}
              label={t.qrCode}
            />
          </header>
        </BlankSheet>
      </div>
    {/each}
  {:else}
    <article class="card names">
      <h2>{caption}</h2>
      {#if sheet === 'names'}
        <SeatsByName rows={seatedByName(board)} />
      {:else if sheet === 'tables'}
        <SeatsByTable tables={tablesOn(board)} />
      {:else}
        <StandingList rows={board.rows} ranking={board.ranking} />
      {/if}
    </article>
  {/if}
</Page>

<style>
  header {
    --qr-size: 42mm;
  }

  header .grow {
    flex-basis: 9rem;
  }

  header h2 {
    font-size: var(--text-hero);
  }

  .names > :global(ol) {
    columns: 15rem;
    column-gap: 2rem;
  }

  @media print {
    .page {
      --sheet-room: 118mm;
    }

    .page + .page {
      break-before: page;
    }

    article {
      display: block;
      padding: 0;
      border: 0;
      font-size: 12pt;
    }
  }
</style>
