<script lang="ts">
  import { fixableTables, renaming } from '../../changes';
  import { PRESENCES } from '../../record';
  import { moving, spareTable, suggestedTable, tablesFor } from '../../reseating';
  import { presenceOf, tableOf, type Entrant, type EventGame } from '../../state';
  import type { OpenEvent } from '../../store/open-event.svelte';
  import { refusalText } from '$lib/words/refusals';
  import t from '$messages/organizer';
  import Choice from '$lib/ui/kit/controls/Choice.svelte';
  import Field from '$lib/ui/kit/controls/Field.svelte';
  import Select from '$lib/ui/kit/controls/Select.svelte';
  import { gameName, tableName } from '../event-text';

  const { event, person }: { event: OpenEvent; person: Entrant } = $props();
  const { state: eventState } = $derived(event);
  const suggested = $derived(suggestedTable(eventState, person));
  const id = $props.id();
  let typed = $state<string | null>(null);
  let problem = $state<string | null>(null);

  function seatsIn(game: EventGame): (readonly [number | null, string])[] {
    const spare = spareTable(game);
    return [
      [null, t.person.unseated],
      ...tablesFor(game, person.id).map(({ table }) => [table, tableName(table)] as const),
      ...(spare === null ? [] : [[spare, t.person.newTable] as const]),
    ];
  }

  function move(game: EventGame, table: number | null): void {
    event.add(...moving(game, person.id, table));
  }

  function rename(submit: SubmitEvent): void {
    submit.preventDefault();
    const renamed = renaming(eventState, person.id, typed ?? person.name);
    problem = renamed.ok ? null : refusalText(renamed.refusal);
    if (renamed.ok) event.add(renamed.value);
  }
</script>

{#if suggested}
  {const { game, table } = $derived(suggested)}
  <button class="button primary" data-once onclick={() => move(eventState.games[game - 1], table)}>
    {t.person.seatNow({ number: table + 1 })}
  </button>
{/if}
<div class="list">
  {#each eventState.games.toReversed() as game (game.draw)}
    <div class="item">
      <label class="grow" for={game.draw}>{gameName(game)}</label>
      <span>
        <Select
          id={game.draw}
          options={seatsIn(game)}
          bind:value={() => tableOf(game, person.id)?.table ?? null, (table) => move(game, table)}
        />
      </span>
    </div>
  {/each}
</div>
<div class="card">
  <Choice
    legend={t.person.fromNext}
    options={PRESENCES.map((each) => [each, t.person.presence[each]] as const)}
    bind:value={
      () => presenceOf(eventState, person),
      (presence) => event.add({ kind: 'presence', person: person.id, presence })
    }
  />
  <div>
    <label for={id}><b>{t.person.staysAt}</b></label>
    <Select
      {id}
      options={[
        [null, t.person.anyTable],
        ...fixableTables(eventState, person).map((table) => [table, tableName(table)] as const),
      ]}
      bind:value={
        () => person.table, (table) => event.add({ kind: 'fix', person: person.id, table })
      }
    />
  </div>
  <form onsubmit={rename}>
    <Field
      label={t.person.name}
      bind:value={() => typed ?? person.name, (name) => (typed = name)}
      {problem}
    />
    <button class="button">{t.person.rename}</button>
  </form>
</div>

<style>
  .item span {
    flex: 0 1 12rem;
    min-width: 0;
  }

  form {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: var(--space-2);
  }

  form :global(.field) {
    flex: 1 1 9rem;
  }
</style>
