<script lang="ts">
  import { figure } from '$lib/words/figures';
  import { listed } from '$lib/words/locale';
  import t from '$messages/organizer';
  import type { Concern } from '../../attention';
  import { reseatFinal } from '../../finalists';
  import type { EventChange, PersonId } from '../../record';
  import { hasResults, isComplete } from '../../results';
  import { entrantName, openGameOf, placeOf, type Table } from '../../state';
  import { scoresText } from '../event-text';
  import { getHostedEvent } from '../hosted-event.svelte';
  import PhoneResult from './PhoneResult.svelte';
  import StrangerChoice from './StrangerChoice.svelte';

  /** Says what is wrong, and offers the ways to settle it. */
  const { concern, onshow }: { concern: Concern; onshow: (table: Table) => void } = $props();
  const hosted = getHostedEvent();
  const { event } = hosted;
  const namesOf = (ids: PersonId[]): string =>
    listed(ids.map((id) => entrantName(event.state, id)));
</script>

{#snippet leave(change: EventChange)}
  <button class="button plain" data-once onclick={() => event.add(change)}>
    {t.attention.leaveIt}
  </button>
{/snippet}

{#if concern.code === 'missing'}
  {const { game, tables } = $derived(concern)}
  <p>
    {t.attention.missing({
      count: tables.length,
      tables: listed(tables.map(({ table }) => figure(table + 1))),
    })}
  </p>
  <div class="row">
    <button class="button" data-once onclick={() => onshow(tables[0])}>{t.attention.enter}</button>
    {#if game !== openGameOf(event.state)}{@render leave({ kind: 'waive', draw: game.draw })}{/if}
  </div>
{:else if concern.code === 'finalists'}
  {const { game, gaining, losing, qualified } = $derived(concern)}
  {const changes = $derived(reseatFinal(event.state, game, concern, hosted.interim.length > 0))}
  <p>
    {#if gaining.length > 0}{t.attention.gaining({
        names: namesOf(gaining),
        count: gaining.length,
      })}{/if}
    {#if losing.length > 0}{t.attention.losing({
        names: namesOf(losing),
        count: losing.length,
      })}{/if}
    {#if hasResults(game)}{t.attention.finalPlayed}{/if}
  </p>
  <div class="row">
    <button class="button" data-once onclick={() => event.add(...changes)}>
      {t.attention.reseat}
    </button>
    {@render leave({ kind: 'keepFinalists', draw: game.draw, qualified })}
  </div>
{:else if concern.code === 'stranger'}
  <p>{t.attention.stranger(concern.line)}</p>
  <StrangerChoice {concern} />
{:else}
  {const { code, table, report } = $derived(concern)}
  {const dismissal = $derived({ kind: 'dismiss', ...placeOf(table), phone: report.phone } as const)}
  <p>{t.attention[code]}</p>
  {#if code === 'uncounted'}
    <PhoneResult {table} {report}>
      {#if isComplete(event.state, table)}{@render leave(dismissal)}{/if}
    </PhoneResult>
  {:else}
    {#if code === 'playing'}<p>{scoresText(report.lines)}</p>{/if}
    <div>{@render leave(dismissal)}</div>
  {/if}
{/if}
