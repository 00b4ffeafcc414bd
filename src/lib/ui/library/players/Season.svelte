<script lang="ts">
  import Printer from '@lucide/svelte/icons/printer';
  import Table2 from '@lucide/svelte/icons/table-2';
  import { page } from '$app/state';
  import {
    gamesWithin,
    leadersAmong,
    seasonTable,
    startOfTonight,
  } from '$lib/reports/people/season';
  import { careersOf } from '$lib/reports/people/statistics';
  import type { Summary } from '$lib/reports/summary';
  import { register } from '$lib/storage/library/people.svelte';
  import { dotted, listed } from '$lib/words/locale';
  import { distinctLabels } from '$lib/words/rules';
  import { dayText } from '$lib/words/times';
  import t from '$messages/players';
  import { address } from '$lib/ui/kit/navigation/addresses';
  import { keepInAddress } from '$lib/ui/kit/navigation/keep-in-address.svelte';
  import { csvFile } from '$lib/ui/kit/send/csv-file';
  import SaveButton from '$lib/ui/kit/send/SaveButton.svelte';
  import ListRow from '$lib/ui/kit/controls/ListRow.svelte';
  import Fold from '$lib/ui/kit/controls/Fold.svelte';
  import Leaders from './Leaders.svelte';
  import PersonalBests from './PersonalBests.svelte';
  import { seasonCells } from './season-cells';
  import { readSeasonView, seasonQuery } from './season-query';
  import SeasonFilter from './SeasonFilter.svelte';
  import SeasonTable from './SeasonTable.svelte';

  /** More leaders than this are counted, and not named. */
  const NAMED = 3;

  const { games }: { games: Summary[] } = $props();
  let view = $state(readSeasonView(page.url.searchParams));
  const { isTonight, from, to, rulesId, order } = $derived(view);
  const query = $derived(seasonQuery(view));

  keepInAddress(() => address('/players', query));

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
  const headline = $derived.by(() => {
    const { names, wins, lead } = leadersAmong(rows);
    if (names.length === 0) return t.lead.nobody;
    if (names.length === 1) return t.lead.alone({ name: names[0], lead });
    return names.length > NAMED
      ? t.lead.many({ count: names.length, wins })
      : t.lead.tied({ names: listed(names), wins });
  });
  const earliest = $derived(
    counted.reduce<number | undefined>(
      (at, { playedAt }) => Math.min(at ?? playedAt, playedAt),
      undefined,
    ),
  );
  const caption = $derived.by(() => {
    const first = midnight(from, 0) ?? earliest;
    return dotted([
      t.games({ count: counted.length }),
      isTonight ? t.tonight : first !== undefined && t.since({ day: dayText(first) }),
      !isTonight && to && t.upTo({ day: dayText(midnight(to, 0) ?? 0) }),
      ruleSets.get(rulesId),
    ]);
  });
</script>

<SeasonFilter bind:view {ruleSets} />
<div>
  {#if rows.length > 0}<h2>{headline}</h2>{/if}
  <p class="muted">{caption}</p>
</div>
{#if rows.length === 0}
  <p role="status">{isTonight ? t.noneTonight : t.noneWithin}</p>
{:else if view.isFull}
  <SeasonTable {rows} {query} bind:order={view.order} />
  <p class="muted">{t.method}</p>
{:else}
  <Leaders {rows} {query} />
{/if}
<PersonalBests {careers} />
<div class="list no-print">
  {#if !view.isFull}
    <ListRow
      icon={Table2}
      title={t.allFigures}
      href={address('/players', { ...query, figures: 'yes' })}
    />
  {/if}
  <Fold icon={Printer} title={t.printOrExport}>
    <div class="row">
      <button class="button" onclick={() => print()}>{t.print}</button>
      <SaveButton label={t.export} files={() => [csvFile(seasonCells(rows), 'players')]} />
    </div>
  </Fold>
</div>

<style>
  h2 {
    overflow-wrap: anywhere;
  }
</style>
