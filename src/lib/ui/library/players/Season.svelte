<script lang="ts">
  import { goto } from '$app/navigation';
  import { page } from '$app/state';
  import { gamesWithin, seasonTable, startOfTonight } from '$lib/reports/people/season';
  import { careersOf } from '$lib/reports/people/statistics';
  import type { Summary } from '$lib/reports/summary';
  import { register } from '$lib/storage/library/people.svelte';
  import { dotted } from '$lib/words/locale';
  import { distinctLabels } from '$lib/words/rules';
  import { dayText } from '$lib/words/times';
  import t from '$messages/players';
  import { address } from '$lib/ui/kit/navigation/addresses';
  import Choice from '$lib/ui/kit/controls/Choice.svelte';
  import Field from '$lib/ui/kit/controls/Field.svelte';
  import Select from '$lib/ui/kit/controls/Select.svelte';
  import { csvFile } from '$lib/ui/kit/send/csv-file';
  import SaveButton from '$lib/ui/kit/send/SaveButton.svelte';
  import PersonalBests from './PersonalBests.svelte';
  import { seasonCells } from './season-cells';
  import { readSeasonView, seasonQuery } from './season-query';
  import SeasonTable from './SeasonTable.svelte';

  const { games }: { games: Summary[] } = $props();
  const view = $state(readSeasonView(page.url.searchParams));
  const { isTonight, from, to, rulesId, order } = $derived(view);
  const query = $derived(seasonQuery(view));

  $effect(() => {
    const target = address('/players', query);
    if (target !== location.pathname + location.search)
      void goto(target, { replaceState: true, keepFocus: true, noScroll: true });
  });

  /** Midnight where the device is, this many days after a date field's day. */
  function midnight(day: string, later: number): number | undefined {
    const [year, month, date] = day.split('-').map(Number);
    return day ? new Date(year, month - 1, date + later).getTime() : undefined;
  }

  // Older games come first, so that a rule set goes by its latest name.
  const ruleSets = $derived(distinctLabels(games.toReversed().map((game) => [game.rulesId, game])));
  const period = $derived(
    isTonight
      ? { from: startOfTonight(Date.now()) }
      : { from: midnight(from, 0), until: midnight(to, 1) },
  );
  const counted = $derived(gamesWithin(games, { ...period, rulesId }));
  const careers = $derived(careersOf(register.people, counted));
  const rows = $derived(seasonTable(careers, order));
  const isBackwards = $derived(Boolean(from && to) && from > to);
  const caption = $derived(
    dotted([
      t.games({ count: counted.length }),
      isTonight && t.tonight,
      ruleSets.get(rulesId) ?? t.allRules,
      !isTonight && from && t.since({ day: dayText(midnight(from, 0) ?? 0) }),
      !isTonight && to && t.upTo({ day: dayText(midnight(to, 0) ?? 0) }),
    ]),
  );
  const id = $props.id();
</script>

<div class="no-print">
  <Choice
    legend={t.period}
    hideLegend
    options={[
      [true, t.tonight],
      [false, from || to ? t.chosenDates : t.allTime],
    ]}
    bind:value={view.isTonight}
  />
</div>
<h2>{caption}</h2>
{#if rows.length > 0}<SeasonTable {rows} {query} bind:order={view.order} />{:else}<p role="status">
    {isTonight ? t.noneTonight : t.noneWithin}
  </p>{/if}
<PersonalBests {careers} />
<details class="no-print">
  <summary>{t.narrow}</summary>
  <div class="filters">
    <Field
      label={t.from}
      type="date"
      bind:value={() => from, (day) => Object.assign(view, { from: day, isTonight: false })}
    />
    <Field
      label={t.to}
      type="date"
      bind:value={() => to, (day) => Object.assign(view, { to: day, isTonight: false })}
      problem={isBackwards ? t.backwards : null}
    />
    <div class="rules">
      <label for={id}>{t.rules}</label>
      <Select {id} options={[['', t.allRules], ...ruleSets]} bind:value={view.rulesId} />
    </div>
  </div>
</details>
<div class="row no-print">
  <button class="button" onclick={() => print()}>{t.print}</button>
  <SaveButton label={t.export} files={() => [csvFile(seasonCells(rows), 'players')]} />
</div>
<p class="muted">{t.method}</p>

<style>
  h2 {
    font-size: 1.05rem;
  }

  .filters {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 9.5rem), 1fr));
    gap: 0.5rem;
  }

  .rules {
    display: grid;
    align-content: start;
    gap: 0.2rem;
  }

  label {
    font-weight: 600;
  }
</style>
