<script lang="ts">
  import { PATTERN_NAMES } from '$lib/rules/names';
  import { PATTERNS, PATTERN_DICE } from '$lib/rules/rules';
  import { capitalised } from '$lib/rules/text';
  import Choice from '../common/Choice.svelte';
  import AlikeFields from './AlikeFields.svelte';
  import { RulesDraft } from './draft.svelte';
  import PointsField from './PointsField.svelte';

  const TIES = [
    ['shared', 'Shared'],
    ['firstThere', 'First there wins'],
    ['playOff', 'Play-off'],
  ] as const;

  const { draft }: { draft: RulesDraft } = $props();
  const { fields, problems } = $derived(draft);
</script>

<details>
  <summary>Straights, pairs and other combinations</summary>
  <div class="fields">
    {#each PATTERNS as pattern (pattern)}
      <PointsField
        label={capitalised(PATTERN_NAMES[pattern])}
        optional
        impossible={PATTERN_DICE[pattern] > fields.dice && 'needs six dice'}
        bind:value={fields[pattern]}
        problem={problems[pattern]}
      />
    {/each}
  </div>
</details>
<details>
  <summary>Three to six alike</summary>
  <div class="stack"><AlikeFields {draft} /></div>
</details>
<details>
  <summary>Dice, singles, ties and zero</summary>
  <div class="stack">
    <Choice
      legend="Dice"
      options={[
        [6, 'Six dice'],
        [5, 'Five dice'],
      ]}
      bind:value={fields.dice}
    />
    {#if fields.dice === 5}<p class="muted">Combinations that need six dice are left out.</p>{/if}
    <div class="fields">
      <PointsField label="A single 1" bind:value={fields.singleOne} problem={problems.singleOne} />
      <PointsField
        label="A single 5"
        bind:value={fields.singleFive}
        problem={problems.singleFive}
      />
    </div>
    <Choice legend="A tie for first" options={TIES} bind:value={fields.ties} />
    <Choice
      legend="Totals"
      options={[
        [false, 'May go negative'],
        [true, 'Stop at zero'],
      ]}
      bind:value={fields.stopAtZero}
    />
  </div>
</details>

<style>
  details {
    margin-bottom: -0.75rem;
    border-top: 1px solid var(--line);
  }

  details[open] {
    padding-bottom: 1rem;
  }
</style>
