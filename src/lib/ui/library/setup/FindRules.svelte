<script lang="ts">
  import {
    USUAL_ANSWERS,
    houseRulesFor,
    presetsFitting,
    type Answers,
  } from '$lib/rules/find-rules';
  import { PRESETS, type PresetId } from '$lib/rules/presets';
  import type { Rules } from '$lib/rules/rules';
  import { withBriefWait } from '$lib/storage/database/read-timeout';
  import { saveOnce } from '$lib/storage/library/rule-sets';
  import { figure } from '$lib/words/figures';
  import { aboutRules } from '$lib/words/rule-summary';
  import { presetsInOrder, rulesName } from '$lib/words/rules';
  import t from '$messages/findRules';
  import Choice from '$lib/ui/kit/controls/Choice.svelte';
  import Dialog from '$lib/ui/kit/controls/Dialog.svelte';
  import type { GameLength } from './length.svelte';

  /** With more presets than this still in question, another answer is the quicker way. */
  const MOST_OFFERED = 3;

  interface Props {
    length: GameLength;
    onfound: (rules: Rules) => void;
    onclose: () => void;
  }

  const { length, onfound, onclose }: Props = $props();
  const answers = $state<Partial<Answers>>({});
  const hasAnswers = $derived(Object.keys(answers).length > 0);
  const fitting = $derived(presetsInOrder().filter((id) => presetsFitting(answers).includes(id)));
  const offersSeveral = $derived(fitting.length > 1 && fitting.length <= MOST_OFFERED);
  let chosen = $state<PresetId | null>(null);
  const preset = $derived(fitting.find((id) => id === chosen) ?? fitting.at(0));
  const found = $derived(
    preset ? PRESETS[preset] : { ...houseRulesFor(answers), name: t.ourRules },
  );

  const pointsOr = (none: string, values: (number | null)[]): [number | null, string][] =>
    values.map((points) => [points, points === null ? none : figure(points)]);

  async function use(): Promise<void> {
    // Rules that cannot be saved can still be played, since a game holds its own.
    onfound(preset ? found : await withBriefWait(saveOnce(found)).catch(() => found));
    onclose();
  }
</script>

<Dialog title={t.title} {onclose}>
  <p class="muted">{t.skip}</p>
  <div class="stack questions">
    <Choice
      legend={t.threeOnes}
      options={USUAL_ANSWERS.threeOnes.map((points) => [points, figure(points)] as const)}
      bind:value={answers.threeOnes}
    />
    <Choice
      legend={t.threePairs}
      options={pointsOr(t.nothing, USUAL_ANSWERS.threePairs)}
      bind:value={answers.threePairs}
    />
    <Choice
      legend={t.fourAlike}
      options={USUAL_ANSWERS.fourAlike.map((scheme) => [scheme, t.scheme({ scheme })] as const)}
      bind:value={answers.fourAlike}
    />
    <Choice
      legend={t.openingScore}
      options={pointsOr(t.anyScore, USUAL_ANSWERS.openingScore)}
      bind:value={answers.openingScore}
    />
  </div>
  {#if offersSeveral}
    <div class="questions">
      <Choice
        legend={t.several}
        options={fitting.map((id) => [id, rulesName(PRESETS[id])] as const)}
        bind:value={() => preset, (id) => (chosen = id ?? null)}
      />
    </div>
  {/if}
  <div role="status">
    {#if hasAnswers}
      <b class={{ spoken: offersSeveral }}>
        {(preset ? t.nearest : t.own)({ rules: rulesName(found) })}
      </b>
      <p class="muted">{aboutRules(length.appliedTo(found))}</p>
    {/if}
  </div>
  <div class="footer">
    <button class="button large primary" data-once disabled={!hasAnswers} onclick={use}>
      {t.use}
    </button>
  </div>
</Dialog>

<style>
  /* Each question's answers share one row, so that all four questions fit on a phone. */
  .questions :global(.row) {
    gap: 0.3rem;
  }

  .questions :global(.button) {
    flex: 1 1 auto;
    padding-inline: var(--space-2);
    font-size: var(--text-small);
  }
</style>
