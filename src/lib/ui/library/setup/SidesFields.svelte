<script lang="ts">
  import { LEAST_SIDES } from '$lib/game/record/record';
  import t from '$messages/sides';
  import Choice from '$lib/ui/kit/controls/Choice.svelte';
  import Field from '$lib/ui/kit/controls/Field.svelte';
  import type { SetupForm } from './form.svelte';

  const { form }: { form: SetupForm } = $props();
  const counts = $derived(form.seats.map((_, count) => count).slice(LEAST_SIDES));
</script>

<div class="stack">
  {#if counts.length > 0}
    <Choice
      legend={t.teams}
      options={[[null, t.alone], ...counts.map((count) => [count, t.count({ count })] as const)]}
      bind:value={
        () => counts.find((count) => count === form.teams) ?? null, (teams) => (form.teams = teams)
      }
    />
  {/if}
  <p class="muted">
    {counts.length > 0 ? t.dealt : t.needsThree}
    {form.paper.isOn ? '' : t.aboutStarts}
  </p>
  {#each form.paper.isOn ? [] : form.sides as side (side[0])}
    <Field
      label={t.headStart({ name: form.sideLabel(side) })}
      placeholder={t.none}
      inputmode="numeric"
      bind:value={side[0].headStart}
      problem={form.headStartProblem(side[0])}
    />
  {/each}
</div>
