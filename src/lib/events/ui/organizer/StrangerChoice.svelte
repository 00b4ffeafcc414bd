<script lang="ts">
  import Select from '$lib/ui/kit/controls/Select.svelte';
  import { refusalText } from '$lib/words/refusals';
  import t from '$messages/organizer';
  import { arrival, freeName } from '../../changes';
  import type { Stranger } from '../../disputes';
  import type { EventChange, PersonId } from '../../record';
  import { candidatesFor, identifying, totalAtStake } from '../../reseating';
  import { entrantName, placeOf } from '../../state';
  import { getHostedEvent } from '../hosted-event.svelte';
  import { byName } from '../seating';

  /** Asks who it is that a table added on its phone, and seats them there. */
  const { concern }: { concern: Stranger } = $props();
  const { event } = getHostedEvent();
  const { table, report, line } = $derived(concern);
  const { candidates, likely } = $derived(candidatesFor(event.state, concern));
  const newName = $derived(freeName(event.state, line.name));
  const options = $derived([
    [null, t.attention.someoneNew({ name: newName })] as const,
    ...byName(candidates).map(({ id, name }) => [id, name] as const),
  ]);
  const id = $props.id();
  /** Null for someone new. */
  let picked = $state<PersonId | null>();
  let problem = $state<string | null>(null);
  const chosen = $derived(picked === undefined ? (likely?.id ?? null) : picked);
  const atStake = $derived(chosen && totalAtStake(event.state, concern, chosen));

  function count(): void {
    const seat = (person: PersonId): EventChange[] => identifying(event.state, concern, person);
    if (chosen) return event.add(...seat(chosen));
    const joined = arrival(event.state, newName);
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
{#if chosen && atStake}
  <p>
    {t.attention.replaces({
      name: entrantName(event.state, chosen),
      total: atStake.total,
      number: atStake.table + 1,
    })}
  </p>
{/if}
{#if problem}<p class="problem" role="alert">{problem}</p>{/if}
<div class="row">
  <button class="button" data-once onclick={count}>{t.attention.seatThem}</button>
  <button class="button plain" data-once onclick={leaveOut}>{t.attention.leaveIt}</button>
</div>
