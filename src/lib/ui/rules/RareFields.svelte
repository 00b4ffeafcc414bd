<script lang="ts">
  import { PATTERNS, PATTERN_DICE, TIE_RULES } from '$lib/rules/rules';
  import { capitalised } from '$lib/words/locale';
  import { patternName } from '$lib/words/rules';
  import t from '$messages/editor';
  import Choice from '../common/Choice.svelte';
  import AlikeFields from './AlikeFields.svelte';
  import { RulesDraft } from './draft.svelte';
  import PointsField from './PointsField.svelte';

  const { draft }: { draft: RulesDraft } = $props();
  const { fields, problems } = $derived(draft);
</script>

<details>
  <summary>{t.patterns}</summary>
  <div class="fields">
    {#each PATTERNS as pattern (pattern)}
      <PointsField
        label={capitalised(patternName(pattern))}
        optional
        impossible={PATTERN_DICE[pattern] > fields.dice && t.needsSix}
        bind:value={fields[pattern]}
        problem={problems[pattern]}
      />
    {/each}
  </div>
</details>
<details>
  <summary>{t.alike}</summary>
  <div class="stack"><AlikeFields {draft} /></div>
</details>
<details>
  <summary>{t.rare}</summary>
  <div class="stack">
    <Choice
      legend={t.dice}
      options={[
        [6, t.withSix],
        [5, t.withFive],
      ]}
      bind:value={fields.dice}
    />
    {#if fields.dice === 5}<p class="muted">{t.leftOut}</p>{/if}
    <div class="fields">
      <PointsField label={t.singleOne} bind:value={fields.singleOne} problem={problems.singleOne} />
      <PointsField
        label={t.singleFive}
        bind:value={fields.singleFive}
        problem={problems.singleFive}
      />
    </div>
    <Choice
      legend={t.ties}
      options={TIE_RULES.map((rule) => [rule, t.tieRule[rule]] as const)}
      bind:value={fields.ties}
    />
    <Choice
      legend={t.totals}
      options={[
        [false, t.negative],
        [true, t.stopAtZero],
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
