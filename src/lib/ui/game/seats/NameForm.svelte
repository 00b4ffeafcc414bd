<script lang="ts">
  import type { Player } from '$lib/game/record/record';
  import type { Refusal } from '$lib/game/refusals';
  import { personOf, personOnceNamed } from '$lib/reports/people/people';
  import { register } from '$lib/storage/library/people.svelte';
  import { refusalText } from '$lib/words/refusals';
  import Field from '$lib/ui/kit/controls/Field.svelte';
  import { surviveReload } from '$lib/ui/kit/input/survive-reload.svelte';
  import OldName from './OldName.svelte';

  interface Props {
    label: string;
    action: string;
    name?: string;
    /** Who is at the table, where the name is a newcomer's and may be an old name of theirs. */
    seated?: Player[];
    onname: (name: string, knownAs?: Player) => Refusal | null | Promise<Refusal | null>;
  }

  let { label, action, name = $bindable(''), seated, onname }: Props = $props();
  let refusal = $state.raw<Refusal | null>(null);
  let isSomeoneElse = $state(false);
  const owner = $derived.by(() => {
    const person = seated && personOnceNamed(register.people, name);
    const isSeated = seated?.some((each) => personOf(register.people, each).id === person?.id);
    return isSeated ? undefined : person;
  });

  surviveReload(
    'name',
    () => name,
    (typed) => (name = typed),
  );

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    refusal = await onname(name, isSomeoneElse ? undefined : owner);
  }
</script>

<form class="stack" {onsubmit}>
  <Field
    {label}
    autocapitalize="words"
    bind:value={name}
    problem={refusal && refusalText(refusal)}
  />
  {#if owner}<OldName {name} person={owner.name} bind:isSomeoneElse />{/if}
  <button class="button">{action}</button>
</form>
