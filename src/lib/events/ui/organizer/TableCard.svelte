<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { cardFor } from '../../cards';
  import { packCard } from '../../formats/links';
  import type { Report } from '../../record';
  import {
    countedReport,
    differingReports,
    isComplete,
    personOn,
    totalsAt,
    totalsIn,
  } from '../../results';
  import { interimAt } from '../../standings';
  import { entrantName, openGameOf, type EventGame, type Table } from '../../state';
  import { figure } from '$lib/words/figures';
  import { enumerated } from '$lib/words/locale';
  import t from '$messages/organizer';
  import { address } from '$lib/ui/kit/navigation/addresses';
  import { tableName } from '../event-text';
  import type { HostedEvent } from '../hosted-event.svelte';
  import TotalField from './TotalField.svelte';

  interface Props {
    hosted: HostedEvent;
    game: EventGame;
    table: Table;
    onqrcode: (card: string) => void;
  }

  const { hosted, game, table, onqrcode }: Props = $props();
  const { state: event } = $derived(hosted.event);
  const place = $derived({ draw: table.draw, table: table.table });
  const isOpen = $derived(game === openGameOf(event));
  const totals = $derived(totalsAt(event, table));
  const isDone = $derived(isComplete(event, table));
  const counted = $derived(countedReport(event, table));
  const differing = $derived(differingReports(event, table));
  const playing = $derived(isOpen ? interimAt(hosted.interim, table) : []);
  const soFar = $derived(playing.length === 1 ? totalsIn(event, table, playing[0]) : null);
  const strangers = $derived(
    (counted ?? playing.at(0))?.lines.filter((line) => !personOn(event, table, line)) ?? [],
  );
  const card = $derived(packCard(cardFor(event, game, table)));

  function scoresIn({ lines }: Pick<Report, 'lines'>): string {
    return enumerated(lines.map(({ name, total }) => `${name} ${figure(total)}`));
  }
</script>

{#snippet sheet({ phone, sheet }: Report)}
  {#if sheet}
    {const query = $derived({
      id: event.id,
      draw: place.draw,
      table: String(place.table + 1),
      phone,
    })}
    <a class="button" href={address('/event/sheet', query)}>{t.openSheet}</a>
  {/if}
{/snippet}

<section class="card" data-testid={game === event.games.at(-1) ? 'event-table' : undefined}>
  <header class="row">
    <h3 class="grow">{tableName(table.table)}</h3>
    {#if isDone}
      <span class="done"><Check />{counted ? t.fromPhone : t.complete}</span>
    {:else if playing.length === 1}
      <span class="muted">{t.playing({ round: playing[0].round })}</span>
    {/if}
  </header>
  <ol>
    {#each table.seats as person (person)}
      {const name = $derived(entrantName(event, person))}
      <li>
        <bdi class={['grow', { left: event.people.get(person)?.hasLeft }]} data-testid="event-seat">
          {name}
        </bdi>
        <TotalField
          {name}
          rules={event.settings.rules}
          total={totals.get(person)}
          soFar={soFar?.get(person)}
          isTyped={table.typed.has(person)}
          onsave={(total) => hosted.event.add({ kind: 'total', ...place, person, total })}
        />
      </li>
    {/each}
  </ol>
  {#if strangers.length > 0}<p class="problem">
      {t.strangers({ scores: scoresIn({ lines: strangers }) })}
    </p>{/if}
  {#if playing.length > 1}
    <p class="problem">{t.twoPhones}</p>
    {#each playing as report (report.phone)}<p class="muted">{scoresIn(report)}</p>{/each}
  {/if}
  {#if differing.length > 0}
    <p class={counted || isDone ? 'muted' : 'problem'}>
      {differing.length > 1 ? t.phonesDiffer : t.phoneDiffers}
    </p>
    {#each differing as report (report.phone)}
      <div class="row offer" role="group" aria-label={scoresIn(report)}>
        <p>{scoresIn(report)}</p>
        <button
          class="button"
          onclick={() => hosted.event.add({ kind: 'accept', ...place, phone: report.phone })}
        >
          {t.useThese}
        </button>
        {@render sheet(report)}
      </div>
    {/each}
  {/if}
  <div class="row actions">
    {#if isOpen}
      <a class="button" href="{address('/event/table')}#{card}">{t.scoreTable}</a>
      <button class="button" onclick={() => onqrcode(card)}>{t.qrCode}</button>
    {/if}
    {#if counted && !differing.includes(counted)}{@render sheet(counted)}{/if}
  </div>
</section>

<style>
  section {
    gap: 0.4rem;
    padding: 0.75rem;
  }

  h3 {
    font-size: var(--text-body);
  }

  .done {
    color: var(--accent);
    font-size: var(--text-small);
    font-weight: 600;
  }

  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.25rem 0.5rem;
    padding-block: 2px;
  }

  bdi {
    line-height: 1.15;
    overflow-wrap: anywhere;
  }

  .left {
    text-decoration: line-through;
  }

  p,
  .button {
    font-size: var(--text-small);
  }

  .offer {
    padding-top: 0.4rem;
    border-top: 1px solid var(--line);
  }

  .offer p {
    flex-basis: 100%;
  }

  .actions .button {
    flex: auto;
    padding-inline: 0.5rem;
    border-color: var(--line);
  }
</style>
