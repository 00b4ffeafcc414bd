<script lang="ts">
  import Select from '$lib/ui/kit/controls/Select.svelte';
  import { refusalText } from '$lib/words/refusals';
  import t from '$messages/organizer';
  import { arrival } from '../../changes';
  import type { Stranger } from '../../disputes';
  import type { EventChange, PersonId } from '../../record';
  import { candidatesFor, identifying } from '../../reseating';
  import { placeOf } from '../../state';
  import { getHostedEvent } from '../hosted-event.svelte';
  import { byName } from '../seating';

  /** Asks who it is that a table added on its phone, and seats them there. */
  const { concern }: { concern: Stranger } = $props();
  const { event } = getHostedEvent();
  const { table, report, line } = $derived(concern);
  const { candidates, likely, isNewName } = $derived(candidatesFor(event.state, concern));
  const options = $derived([
    ...(isNewName ? [[null, t.attention.someoneNew({ name: line.name })] as const] : []),
    ...byName(candidates).map(({ id, name }) => [id, name] as const),
  ]);
  const id = $props.id();
  let picked = $state<PersonId | null>(null);
  let problem = $state<string | null>(null);
  const chosen = $derived(picked ?? likely?.id ?? null);

  function count(): void {
    const seat = (person: PersonId): EventChange[] => identifying(event.state, concern, person);
    if (chosen) return event.add(...seat(chosen));
    const joined = arrival(event.state, line.name);
    if (joined.ok) event.add(joined.value, ...seat(joined.value.person));
    else problem = refusalText(joined.refusal);
  }

  function leaveOut(): void {
    event.add({ kind: 'dismiss', ...placeOf(table), phone: report.phone, name: line.name });
  }
</script>

{#if options.length > 1}
  <label class="spoken" for={id}>{t.attention.who({ name: line.name })}</label>
  <Select {id} {options} bind:value={() => chosen, (person) => (picked = person)} />
{/if}
{#if problem}<p class="problem" role="alert">{problem}</p>{/if}
<div class="row">
  <button class="button" data-once onclick={count}>{t.attention.seatThem}</button>
  <button class="button plain" data-once onclick={leaveOut}>{t.attention.leaveIt}</button>
</div>
