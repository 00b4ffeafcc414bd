<script lang="ts">
  import { ENDINGS, HOT_DICE_RULES } from '$lib/rules/rules';
  import t from '$messages/editor';
  import Choice from '../common/Choice.svelte';
  import { RulesDraft } from './draft.svelte';
  import PointsField from './PointsField.svelte';

  const USUAL_STREAK = { length: 3, penalty: 1000 };

  const { draft }: { draft: RulesDraft } = $props();
  const { fields, problems } = $derived(draft);
</script>

<div class="fields">
  <PointsField label={t.target} bind:value={fields.target} problem={problems.target} />
  <PointsField
    label={t.openingScore}
    optional
    bind:value={fields.openingScore}
    problem={problems.openingScore}
  />
  <PointsField
    label={t.turnMinimum}
    optional
    bind:value={fields.turnMinimum}
    problem={problems.turnMinimum}
  />
  <PointsField
    label={t.threeOnes}
    optional
    bind:value={fields.alike[3][0]}
    problem={problems['alike.3.1']}
  />
</div>
<Choice
  legend={t.streak}
  options={[
    [false, t.noPenalty],
    [true, t.penalty],
  ]}
  bind:value={
    () => fields.streak !== null,
    (on) => (fields.streak = on ? { ...(draft.base.streak ?? USUAL_STREAK) } : null)
  }
/>
{#if fields.streak}
  <div class="fields">
    <PointsField
      label={t.streakLength}
      bind:value={fields.streak.length}
      problem={problems['streak.length']}
    />
    <PointsField
      label={t.pointsLost}
      bind:value={fields.streak.penalty}
      problem={problems['streak.penalty']}
    />
  </div>
{/if}
<Choice
  legend={t.hotDice}
  options={HOT_DICE_RULES.map((rule) => [rule, t.hotDiceRule[rule]] as const)}
  bind:value={fields.hotDice}
/>
<Choice
  legend={t.ending}
  options={ENDINGS.map((rule) => [rule, t.endingRule[rule]] as const)}
  bind:value={fields.ending}
/>
