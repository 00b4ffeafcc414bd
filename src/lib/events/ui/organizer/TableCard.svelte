<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { cardFor } from '../../cards';
  import { reportsThat } from '../../disputes';
  import { packCard } from '../../formats/links';
  import { countedReport, isComplete, totalsAt, totalsIn } from '../../results';
  import { interimAt } from '../../standings';
  import { entrantName, openGameOf, type EventGame, type Table } from '../../state';
  import t from '$messages/organizer';
  import { address } from '$lib/ui/kit/navigation/addresses';
  import { scoresText, tableName } from '../event-text';
  import { getHostedEvent } from '../hosted-event.svelte';
  import PhoneResult from './PhoneResult.svelte';
  import SheetLink from './SheetLink.svelte';
  import TotalField from './TotalField.svelte';
  import type { TypedTotals } from './typed-totals.svelte';

  interface Props {
    game: EventGame;
    table: Table;
    typed: TypedTotals;
    needsAttention: boolean;
    onqrcode: (card: string) => void;
  }

  const { game, table, typed, needsAttention, onqrcode }: Props = $props();
  const hosted = getHostedEvent();
  const { state: event } = $derived(hosted.event);
  const isOpen = $derived(game === openGameOf(event));
  const totals = $derived(totalsAt(event, table));
  const isFromPhone = $derived(table.typed.size === 0 && countedReport(event, table) !== null);
  const overruled = $derived(reportsThat('overruled', event, table));
  const agreeing = $derived(reportsThat('agrees', event, table).find(({ sheet }) => sheet));
  const playing = $derived(interimAt(hosted.interim, table));
  const soFar = $derived(playing.length === 1 ? totalsIn(event, table, playing[0]) : null);
</script>

<section
  id="table-{table.table}"
  class="card"
  data-testid={game === event.games.at(-1) ? 'event-table' : undefined}
>
  <header class="row">
    <h3 class="grow">{tableName(table.table)}</h3>
    {#if needsAttention}
      <small class="problem">{t.attention.title}</small>
    {:else if isComplete(event, table)}
      <small class="done"><Check />{isFromPhone ? t.fromPhone : t.complete}</small>
    {:else if playing.length === 1}
      <span class="muted">{t.playing({ round: playing[0].round })}</span>
    {/if}
  </header>
  <ol>
    {#each table.seats as person (person)}
      {const name = $derived(entrantName(event, person))}
      <li>
        <bdi class={['grow', { left: table.departed.has(person) }]} data-testid="event-seat">
          {name}
        </bdi>
        <TotalField
          {typed}
          whose={{ draw: table.draw, person }}
          {name}
          rules={event.settings.rules}
          total={totals.get(person)}
          soFar={soFar?.get(person)}
        />
      </li>
    {/each}
  </ol>
  {#if playing.length > 1}
    <p class="problem">{t.twoPhones}</p>
    {#each playing as { phone, lines } (phone)}<p class="muted">{scoresText(lines)}</p>{/each}
  {/if}
  {#each overruled as report (report.phone)}
    <div class="overruled">
      <p class="muted">{t.attention.uncounted}</p>
      <PhoneResult {table} {report} />
    </div>
  {/each}
  {#if isOpen || agreeing}
    <footer class="row">
      {#if isOpen}
        {const card = $derived(packCard(cardFor(event, game, table)))}
        <a class="button plain" href="{address('/event/table')}#{card}">{t.scoreTable}</a>
        <button class="button plain" onclick={() => onqrcode(card)}>{t.qrCode}</button>
      {/if}
      {#if agreeing}<SheetLink {table} report={agreeing} />{/if}
    </footer>
  {/if}
</section>

<style>
  section {
    gap: var(--space-2);
    padding-block: var(--space-3);
  }

  .done {
    color: var(--accent);
    font-weight: 600;
  }

  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-1) var(--space-2);
    padding-block: 2px;
  }

  bdi {
    line-height: 1.15;
    overflow-wrap: anywhere;
  }

  .left {
    color: var(--muted);
    text-decoration: line-through;
  }

  .overruled {
    font-size: var(--text-small);
  }

  footer {
    justify-content: space-between;
    gap: 0;
    margin: calc(-1 * var(--space-1)) calc(-1 * var(--space-2)) calc(-1 * var(--space-2));
  }
</style>
