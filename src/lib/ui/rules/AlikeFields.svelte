<script lang="ts">
  import { ALIKE_SCHEMES, alikeTable } from '$lib/rules/alike';
  import { ALIKE_COUNTS } from '$lib/rules/rules';
  import { capitalised, numberWord } from '$lib/rules/text';
  import { FACES } from '$lib/scoring/dice';
  import Choice from '../common/Choice.svelte';
  import { RulesDraft } from './draft.svelte';
  import PointsField from './PointsField.svelte';

  const { draft }: { draft: RulesDraft } = $props();
  const { fields, problems } = $derived(draft);
</script>

<div class="row" role="group" aria-label="Fill in four to six alike">
  {#each ALIKE_SCHEMES as scheme (scheme)}
    <button
      type="button"
      class="button"
      onclick={() => (fields.alike = alikeTable(fields.alike[3], scheme))}
    >
      {capitalised(scheme)}
    </button>
  {/each}
</div>
<p class="muted">
  These fill in four, five and six alike. Flat is 1,000, 2,000 and 3,000; doubling is the triple ×
  2, 4 and 8; adding is the triple × 2, 3 and 4.
</p>
{#each ALIKE_COUNTS as count (count)}
  <div class="fields narrow">
    {#each FACES as face (face)}
      <PointsField
        label="{capitalised(numberWord(count))} {face}s"
        optional
        impossible={count > fields.dice && 'six dice'}
        bind:value={fields.alike[count][face - 1]}
        problem={problems[`alike.${count}.${face}`]}
      />
    {/each}
  </div>
{/each}
<Choice
  legend="Four 1s and the like"
  options={[
    [true, 'May be split'],
    [false, 'Score as one group'],
  ]}
  bind:value={fields.splitAlike}
/>
