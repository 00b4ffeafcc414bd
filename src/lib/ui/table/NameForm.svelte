<script lang="ts">
  import type { Refusal } from '$lib/game/refusals';
  import { refusalText } from '$lib/words/refusals';
  import Field from '../common/Field.svelte';
  import { surviveReload } from '../input/survive-reload.svelte';

  interface Props {
    label: string;
    action: string;
    name?: string;
    onname: (name: string) => Refusal | null;
  }

  let { label, action, name = '', onname }: Props = $props();
  let refusal = $state.raw<Refusal | null>(null);

  surviveReload(
    'name',
    () => name,
    (typed) => (name = typed),
  );

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    refusal = onname(name);
    if (!refusal) name = '';
  }
</script>

<form class="stack" {onsubmit}>
  <Field
    {label}
    autocapitalize="words"
    bind:value={name}
    problem={refusal && refusalText(refusal)}
  />
  <button class="button">{action}</button>
</form>
