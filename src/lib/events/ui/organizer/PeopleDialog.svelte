<script lang="ts">
  import ListRow from '$lib/ui/kit/controls/ListRow.svelte';
  import { arrival } from '../../changes';
  import { openGameOf, presenceOf, tableOf, type Entrant } from '../../state';
  import type { OpenEvent } from '../../store/open-event.svelte';
  import { dotted } from '$lib/words/locale';
  import { refusalText } from '$lib/words/refusals';
  import t from '$messages/organizer';
  import Dialog from '$lib/ui/kit/controls/Dialog.svelte';
  import Field from '$lib/ui/kit/controls/Field.svelte';
  import { tableName } from '../event-text';
  import { byName } from '../seating';
  import PersonFields from './PersonFields.svelte';

  const { event, onclose }: { event: OpenEvent; onclose: () => void } = $props();
  const { state: eventState } = $derived(event);
  const people = $derived(byName(eventState.people.values()));
  let name = $state('');
  let problem = $state<string | null>(null);
  let openId = $state<string | null>(null);
  const opened = $derived(eventState.people.get(openId ?? ''));

  function onsubmit(submit: SubmitEvent): void {
    submit.preventDefault();
    const joined = arrival(eventState, name);
    problem = joined.ok ? null : refusalText(joined.refusal);
    if (!joined.ok) return;
    event.add(joined.value);
    name = '';
    openId = joined.value.person;
  }

  function noteOn(person: Entrant): string {
    const presence = presenceOf(eventState, person);
    const game = openGameOf(eventState);
    const table = game && tableOf(game, person.id);
    return dotted([
      game && (table ? tableName(table.table) : t.person.unseated),
      presence !== 'playing' && t.person.presence[presence],
    ]);
  }
</script>

<Dialog title={opened?.name ?? t.people} {onclose}>
  {#if opened}
    {#key opened.id}<PersonFields {event} person={opened} />{/key}
    <button class="button" onclick={() => (openId = null)}>{t.person.everyone}</button>
  {:else}
    <form {onsubmit}>
      <Field label={t.arrival} autocapitalize="words" bind:value={name} {problem} />
      <button class="button primary">{t.add}</button>
    </form>
    <ul class="list">
      {#each people as person (person.id)}
        <li>
          <ListRow
            title={person.name}
            detail={noteOn(person)}
            onclick={() => (openId = person.id)}
          />
        </li>
      {/each}
    </ul>
  {/if}
</Dialog>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: end;
    gap: var(--space-2);
  }
</style>
