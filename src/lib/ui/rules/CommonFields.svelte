<script lang="ts">
  import Choice from '../common/Choice.svelte';
  import { RulesDraft } from './draft.svelte';
  import PointsField from './PointsField.svelte';

  const USUAL_STREAK = { length: 3, penalty: 1000 };
  const HOT_DICE = [
    ['mayRoll', 'May roll'],
    ['mustRoll', 'Must roll'],
    ['freeThrow', 'Free throw'],
  ] as const;
  const ENDINGS = [
    ['others', 'The others get a turn'],
    ['everyone', 'Everyone gets a turn'],
    ['finishRound', 'Finish the round'],
    ['atOnce', 'Win at once'],
  ] as const;

  const { draft }: { draft: RulesDraft } = $props();
  const { fields, problems } = $derived(draft);
</script>

<div class="fields">
  <PointsField label="Target" bind:value={fields.target} problem={problems.target} />
  <PointsField
    label="Opening score"
    optional
    bind:value={fields.openingScore}
    problem={problems.openingScore}
  />
  <PointsField
    label="Turn minimum"
    optional
    bind:value={fields.turnMinimum}
    problem={problems.turnMinimum}
  />
  <PointsField
    label="Three 1s"
    optional
    bind:value={fields.alike[3][0]}
    problem={problems['alike.3.1']}
  />
</div>
<Choice
  legend="Penalty for a farkle streak"
  options={[
    [false, 'No penalty'],
    [true, 'Penalty'],
  ]}
  bind:value={
    () => fields.streak !== null,
    (on) => (fields.streak = on ? { ...(draft.base.streak ?? USUAL_STREAK) } : null)
  }
/>
{#if fields.streak}
  <div class="fields">
    <PointsField
      label="Streak length"
      bind:value={fields.streak.length}
      problem={problems['streak.length']}
    />
    <PointsField
      label="Points lost"
      bind:value={fields.streak.penalty}
      problem={problems['streak.penalty']}
    />
  </div>
{/if}
<Choice legend="Hot dice" options={HOT_DICE} bind:value={fields.hotDice} />
<Choice legend="When the target is reached" options={ENDINGS} bind:value={fields.ending} />
