<script lang="ts">
  import { ALIKE_COUNTS } from '$lib/rules/rules';
  import { FACES } from '$lib/scoring/dice';
  import { capitalised } from '$lib/words/locale';
  import t from '$messages/editor';
  import names from '$messages/rules';
  import type { RulesDraft } from './draft.svelte';
  import PointsField from './PointsField.svelte';

  const { draft }: { draft: RulesDraft } = $props();
  const { fields, problems } = $derived(draft);
</script>

{#each ALIKE_COUNTS as count (count)}
  <div class="fields narrow">
    {#each FACES as face (face)}
      <PointsField
        label={capitalised(names.ofAFace({ count, face }))}
        optional
        impossible={count > fields.dice && t.sixDice}
        bind:value={
          () => fields.alike[count][face - 1], (points) => draft.setAlike(count, face, points)
        }
        problem={problems[`alike.${count}.${face}`]}
      />
    {/each}
  </div>
{/each}
