<script lang="ts">
  import { flushSync } from 'svelte';
  import { figure, withOtherSign } from '$lib/words/figures';
  import t from '$messages/paper';
  import Choice from '$lib/ui/kit/controls/Choice.svelte';
  import Field from '$lib/ui/kit/controls/Field.svelte';
  import Toggle from '$lib/ui/kit/controls/Toggle.svelte';
  import type { SetupForm } from './form.svelte';
  import type { PaperFields } from './paper.svelte';

  const { form }: { form: SetupForm } = $props();
  const { paper, rules } = $derived(form);
  const sides = $derived(
    form.sides.map((seats) => ({ line: seats[0].paper, name: form.sideLabel(seats) })),
  );
  const up = $derived(sides.find(({ line }) => line === paper.up) ?? sides[form.startingSide]);
  const streaks = $derived(Array.from({ length: rules.streak?.length ?? 0 }, (_, count) => count));

  function flipSign(line: PaperFields, button: HTMLElement): void {
    line.total = withOtherSign(line.total);
    flushSync();
    const field = button.parentElement?.querySelector('input');
    field?.focus();
    field?.setSelectionRange(line.total.length, line.total.length);
  }
</script>

<section class="card">
  <Toggle label={t.carryOn} bind:on={paper.isOn} />
  {#if paper.isOn}
    {#each sides as { line, name } (line)}
      <div class="side" role="group" aria-label={name}>
        <div class="total">
          <Field
            label={t.totalSoFar({ name })}
            placeholder={figure(0)}
            inputmode="numeric"
            bind:value={line.total}
            problem={paper.totalProblem(line)}
          />
          <button
            type="button"
            class="button"
            aria-label={t.flipSign({ name })}
            onclick={(event) => flipSign(line, event.currentTarget)}
          >
            ±
          </button>
        </div>
        {#if rules.openingScore}
          <Toggle label={t.isIn} bind:on={() => paper.isIn(line), (isIn) => (line.isIn = isIn)} />
        {/if}
        {#if rules.streak}
          {const problem = $derived(paper.streakProblem(line))}
          <div class="streak">
            <Choice
              legend={t.streak}
              options={streaks.map((count) => [count, figure(count)] as const)}
              bind:value={line.streak}
            />
          </div>
          {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
        {/if}
      </div>
    {/each}
    <Field
      label={t.round}
      placeholder={figure(1)}
      inputmode="numeric"
      bind:value={paper.round}
      problem={paper.roundProblem}
    />
    {#if sides.length > 1}
      <Choice
        legend={t.up}
        options={sides.map(({ line, name }) => [line, name] as const)}
        bind:value={() => up.line, (line) => (paper.up = line)}
      />
    {/if}
    <p class="muted">{t.about}</p>
  {/if}
</section>

<style>
  section:not(:has(.side)) {
    padding-block: 0;
  }

  .side {
    padding-bottom: 0.75rem;
    border-bottom: 1px solid var(--line);
  }

  .total {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.2rem 0.5rem;
    margin-bottom: 0.25rem;
  }

  /* The button sits beside the input, between its label and any problem. */
  .total > :global(.field) {
    display: contents;
  }

  .total :global(:is(label, p)) {
    grid-column: 1 / -1;
  }

  .total .button {
    grid-area: 2 / 2;
    font-size: var(--text-lead);
  }

  /* A floated legend can share a row with its buttons. */
  .streak :global(legend) {
    float: left;
    margin: 0.7rem 0.5rem 0 0;
    font-weight: inherit;
  }

  .streak :global(.row) {
    justify-content: end;
    gap: 0.25rem;
  }
</style>
