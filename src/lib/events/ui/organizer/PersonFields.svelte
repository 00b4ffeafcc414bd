<script lang="ts">
  import { fixableTables, freeTables, renaming, seatOf } from '../../changes';
  import { PRESENCES } from '../../record';
  import { presenceOf, type Entrant } from '../../state';
  import type { OpenEvent } from '../../store/open-event.svelte';
  import { refusalText } from '$lib/words/refusals';
  import t from '$messages/organizer';
  import Choice from '$lib/ui/kit/controls/Choice.svelte';
  import Field from '$lib/ui/kit/controls/Field.svelte';
  import Select from '$lib/ui/kit/controls/Select.svelte';
  import { tableName } from '../event-text';

  const { event, person }: { event: OpenEvent; person: Entrant } = $props();
  const { state: eventState } = $derived(event);
  const free = $derived(freeTables(eventState, person));
  const seated = $derived(seatOf(eventState, person));
  const id = $props.id();
  let chosenTable = $state<number | null>(null);
  let typed = $state<string | null>(null);
  let problem = $state<string | null>(null);

  function rename(submit: SubmitEvent): void {
    submit.preventDefault();
    const renamed = renaming(eventState, person.id, typed ?? person.name);
    problem = renamed.ok ? null : refusalText(renamed.refusal);
    if (renamed.ok) event.add(renamed.value);
  }
</script>

{#if free.length > 0}
  {const { draw, table } = $derived(free.find((each) => each.table === chosenTable) ?? free[0])}
  <p>{t.person.joinsNext}</p>
  <button
    class="button primary"
    data-once
    onclick={() => event.add({ kind: 'seat', draw, table, person: person.id })}
  >
    {t.person.seatNow({ number: table + 1 })}
  </button>
  <div>
    <label for="{id}-seat">{t.person.seatElsewhere}</label>
    <Select
      id="{id}-seat"
      options={free
        .toSorted((a, b) => a.table - b.table)
        .map((each) => [each.table, tableName(each.table)] as const)}
      bind:value={() => table, (other) => (chosenTable = other)}
    />
  </div>
{:else if seated}
  {const { draw, table } = $derived(seated.table)}
  <p role="status">{t.person.seated({ number: table + 1 })}</p>
  {#if seated.isMovable}
    <button
      class="button"
      data-once
      onclick={() => event.add({ kind: 'unseat', draw, table, person: person.id })}
    >
      {t.person.unseat}
    </button>
  {/if}
{/if}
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
    bind:value={() => person.table, (table) => event.add({ kind: 'fix', person: person.id, table })}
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

<style>
  form {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: 0.5rem;
  }

  form :global(.field) {
    flex: 1 1 9rem;
  }
</style>
