<script lang="ts">
  import { page } from '$app/state';
  import { cardFor } from '../../cards';
  import { openGameOf, tablesInUse } from '../../state';
  import { dotted } from '$lib/words/locale';
  import words from '$messages/event';
  import t from '$messages/organizer';
  import { address } from '$lib/ui/kit/navigation/addresses';
  import { keepInAddress } from '$lib/ui/kit/navigation/keep-in-address.svelte';
  import Choice from '$lib/ui/kit/controls/Choice.svelte';
  import Page from '$lib/ui/kit/page/Page.svelte';
  import { eventName, progressText } from '../event-text';
  import { getHostedEvent } from '../hosted-event.svelte';
  import { isUnreachable, originsForOthers } from '../links';
  import OriginChoice from '../OriginChoice.svelte';
  import SeatsByName from '../SeatsByName.svelte';
  import SeatsByTable from '../SeatsByTable.svelte';
  import StandingList from '../StandingList.svelte';
  import { seatedByName } from '../seating';
  import TableSheets from './TableSheets.svelte';

  const SHEETS = ['names', 'tables', 'cards', 'standings'] as const;

  const hosted = getHostedEvent();
  const { event } = hosted;
  const { id, settings } = event.state;
  const { board } = $derived(hosted);
  const { addresses } = $derived(hosted.connection);
  const game = $derived(openGameOf(event.state));
  let chosen = $state(
    SHEETS.find((each) => each === page.url.searchParams.get('sheet')) ?? 'names',
  );
  let origin = $derived(originsForOthers(addresses)[0]);
  const sheet = $derived(game ? chosen : 'standings');
  const caption = $derived(dotted([eventName(settings), progressText(board)]));
  /** The command's own addresses hold only on the network that it is on. */
  const isLocal = $derived(!isUnreachable(addresses) && addresses?.includes(`${origin}/`));

  keepInAddress(() => address('/event/print', { id, sheet: chosen }));
</script>

<Page title={t.print} back={{ href: address('/event', { id }), label: words.open }} wide>
  {#if game}
    <div class="card no-print">
      <Choice
        legend={t.sheet.legend}
        options={SHEETS.map((each) => [each, t.sheet[each]] as const)}
        bind:value={chosen}
      />
      {#if sheet === 'cards'}
        <OriginChoice {addresses} bind:origin />
        {#if isLocal}
          {const { hostname } = $derived(new URL(origin))}
          <p>
            {t.address[hostname.endsWith('.local') ? 'byName' : 'byNumber']({ address: hostname })}
          </p>
        {/if}
      {/if}
    </div>
  {/if}
  <div class="sheets">
    {#if game && sheet === 'cards'}
      {#key origin}
        <TableSheets
          cards={tablesInUse(game).map((table) => cardFor(event.state, game, table))}
          {caption}
          {origin}
        />
      {/key}
    {:else}
      <article class={['card', { seating: sheet !== 'standings' }]}>
        <h2>{caption}</h2>
        {#if sheet === 'names'}
          <SeatsByName rows={seatedByName(board)} />
        {:else if sheet === 'tables'}
          <SeatsByTable {board} />
        {:else}
          <StandingList {board} />
        {/if}
      </article>
    {/if}
  </div>
  <div class="footer no-print">
    <button class="button large primary" onclick={() => print()}>{t.print}</button>
  </div>
</Page>

<style>
  .sheets {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
  }

  .seating > :global(ol) {
    columns: 17em;
    column-gap: 2em;
  }

  /* WebKit breaks pages well only in block layout. */
  @media print {
    .sheets,
    article {
      display: block;
    }

    article {
      --row-padding: 0.3em;

      padding: 0;
      font-size: 12pt;
    }

    h2 {
      margin-bottom: 0.5em;
      font-size: var(--text-larger);
    }
  }
</style>
