<script lang="ts">
  import t from '$messages/players';
  import Choice from '$lib/ui/kit/controls/Choice.svelte';
  import Field from '$lib/ui/kit/controls/Field.svelte';
  import Select from '$lib/ui/kit/controls/Select.svelte';
  import type { SeasonView } from './season-query';

  /** Which games count: tonight's, all of them, or those of some dates or rules. */
  let { view = $bindable(), ruleSets }: { view: SeasonView; ruleSets: Map<string, string> } =
    $props();
  const { isTonight, from, to, rulesId } = $derived(view);
  const id = $props.id();
  let isChoosing = $state(false);
  const period = $derived(
    isChoosing || from || to || rulesId ? 'chosen' : isTonight ? 'tonight' : 'all',
  );

  function choose(chosen: typeof period): void {
    isChoosing = chosen === 'chosen';
    if (!isChoosing)
      Object.assign(view, { isTonight: chosen === 'tonight', from: '', to: '', rulesId: '' });
  }
</script>

<div class="stack no-print">
  <Choice
    legend={t.period}
    hideLegend
    options={[
      ['tonight', t.tonight],
      ['all', t.allTime],
      ['chosen', t.narrow],
    ] as const}
    bind:value={() => period, choose}
  />
  {#if period === 'chosen'}
    <div class="card filters">
      <Field
        label={t.from}
        type="date"
        bind:value={() => from, (day) => Object.assign(view, { from: day, isTonight: false })}
      />
      <Field
        label={t.to}
        type="date"
        bind:value={() => to, (day) => Object.assign(view, { to: day, isTonight: false })}
        problem={from && to && from > to ? t.backwards : null}
      />
      <div class="rules">
        <label for={id}>{t.rules}</label>
        <Select {id} options={[['', t.allRules], ...ruleSets]} bind:value={view.rulesId} />
      </div>
    </div>
  {/if}
</div>

<style>
  .filters {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 9.25rem), 1fr));
    gap: var(--space-2);
  }

  .rules {
    display: grid;
    grid-column: 1 / -1;
    gap: var(--space-1);
  }

  label {
    font-weight: 600;
  }
</style>
