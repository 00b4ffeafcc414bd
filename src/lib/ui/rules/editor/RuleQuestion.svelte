<script lang="ts">
  import { ALIKE_SCHEMES, alikeTable, schemeOf } from '$lib/rules/alike';
  import { isPossible } from '$lib/rules/possible';
  import { PATTERNS, USUAL_ROUNDS } from '$lib/rules/rules';
  import { capitalised } from '$lib/words/locale';
  import { patternName } from '$lib/words/rules';
  import t from '$messages/editor';
  import Choice from '$lib/ui/kit/controls/Choice.svelte';
  import AlikeFields from './AlikeFields.svelte';
  import Answers from './Answers.svelte';
  import type { RulesDraft } from './draft.svelte';
  import PointsField from './PointsField.svelte';
  import type { EditorQuestion } from './questions';

  const USUAL_STREAK = { length: 3, penalty: 1000 };

  const { question, draft }: { question: EditorQuestion; draft: RulesDraft } = $props();
  const { fields, problems, shown } = $derived(draft);
  const id = $props.id();

  function isImpossible(key: string): string | false {
    return (
      PATTERNS.some((pattern) => pattern === key && !isPossible(fields, pattern)) && t.needsSix
    );
  }
</script>

{#if question.kind === 'choice'}
  {const { key, values } = $derived(question)}
  <Answers
    words={t.choice[key]}
    {values}
    bind:value={() => fields[key], (value) => Object.assign(fields, { [key]: value })}
    problem={problems[key]}
  />
{:else if question.kind === 'figure'}
  {const { key, isOptional } = $derived(question)}
  <div class="asked">
    <h3>{t.figure[key].question}</h3>
    <PointsField
      label={t.figure[key].label}
      optional={isOptional}
      impossible={isImpossible(key)}
      bind:value={() => fields[key], (value) => Object.assign(fields, { [key]: value })}
      problem={problems[key]}
    />
    <small class="muted">{t.figure[key].line({ points: shown[key] ?? 0 })}</small>
  </div>
{:else if question.kind === 'rounds'}
  <Choice
    legend={t.length.question}
    options={[
      [false, t.length.target],
      [true, t.length.rounds],
    ]}
    bind:value={
      () => fields.rounds !== null,
      (on) =>
        Object.assign(fields, {
          rounds: on ? (draft.base.rounds ?? USUAL_ROUNDS) : null,
          target: shown.target,
        })
    }
  />
  {#if fields.rounds !== null}
    <div class="asked">
      <PointsField label={t.length.label} bind:value={fields.rounds} problem={problems.rounds} />
      <small class="muted">{t.length.line}</small>
    </div>
  {/if}
{:else if question.kind === 'dice'}
  <Answers
    words={t.choice.dice}
    values={[6, 5] as const}
    bind:value={() => fields.dice, (dice) => draft.setDice(dice)}
  />
  {#if fields.dice === 5}
    <p role="status">{t.fiveDiceRuns({ low: shown.lowRun ?? 0, high: shown.highRun ?? 0 })}</p>
  {/if}
{:else if question.kind === 'threeOnes'}
  {const words = t.figure.threeOnes}
  <div class="asked">
    <h3>{words.question}</h3>
    <PointsField
      label={words.label}
      optional
      bind:value={() => fields.alike[3][0], (points) => draft.setAlike(3, 1, points)}
      problem={problems['alike.3.1']}
    />
    <small class="muted">{words.line({ points: shown.alike[3][0] ?? 0 })}</small>
  </div>
{:else if question.kind === 'fourAlike'}
  <div class="asked">
    <h3 {id}>{t.fourAlike}</h3>
    <div class="row" role="group" aria-labelledby={id}>
      {#each ALIKE_SCHEMES as scheme (scheme)}
        <button
          type="button"
          class="button chip"
          aria-pressed={schemeOf(fields) === scheme}
          onclick={() => (fields.alike = alikeTable(fields.alike[3], scheme))}
        >
          {t.scheme[scheme]}
        </button>
      {/each}
    </div>
    <small class="muted">{t.schemes}</small>
  </div>
{:else if question.kind === 'pattern'}
  {const { key } = $derived(question)}
  <div class="asked">
    <PointsField
      label={capitalised(patternName(key))}
      optional
      impossible={isImpossible(key)}
      bind:value={fields[key]}
      problem={problems[key]}
    />
    <small class="muted">{t.pattern[key]}</small>
  </div>
{:else if question.kind === 'streak'}
  <Answers
    words={t.choice.streak}
    values={[false, true]}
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
{:else}
  <AlikeFields {draft} />
{/if}

<style>
  .asked {
    display: grid;
    grid-template-columns: 8.5rem minmax(0, 1fr);
    gap: 0.2rem 0.75rem;
    align-items: end;
  }

  .asked:has(h3) :global(label) {
    font-weight: 400;
  }

  h3 {
    grid-column: 1 / -1;
  }
</style>
