<script lang="ts">
  import { page } from '$app/state';
  import { tableAt } from '../../state';
  import { unpackGame } from '$lib/formats/links/game-link';
  import { linkRefusalText } from '$lib/words/transfer';
  import words from '$messages/event';
  import t from '$messages/organizer';
  import { address } from '$lib/ui/kit/navigation/addresses';
  import GameRecord from '$lib/ui/game/sheet/GameRecord.svelte';
  import Page from '$lib/ui/kit/page/Page.svelte';
  import { tableName } from '../event-text';
  import { getHostedEvent } from '../hosted-event.svelte';

  const { event } = getHostedEvent();
  const query = page.url.searchParams;
  const place = { draw: query.get('draw') ?? '', table: Number(query.get('table')) - 1 };
  const sheet = $derived(tableAt(event.state, place)?.reports.get(query.get('phone') ?? '')?.sheet);
</script>

<Page
  title={tableName(place.table)}
  back={{ href: address('/event', { id: event.state.id }), label: words.open }}
  wide
>
  {#if sheet}
    {#await unpackGame(sheet) then game}
      {#if game.ok}<GameRecord game={game.value} />{:else}<p class="problem">
          {linkRefusalText(game.refusal)}
        </p>{/if}
    {/await}
  {:else}
    <p>{t.noSheet}</p>
  {/if}
</Page>
