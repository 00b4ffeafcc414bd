<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { SeasonRow } from '$lib/reports/people/season';
  import { figure } from '$lib/words/figures';
  import t from '$messages/players';
  import { tableColours } from '$lib/ui/kit/controls/colours';
  import { address } from '$lib/ui/kit/navigation/addresses';
  import Dot from '$lib/ui/kit/controls/Dot.svelte';

  /** `query` is how the list is narrowed, which a player's page hands back on the way out. */
  const { rows, query }: { rows: SeasonRow[]; query: Record<string, string> } = $props();
  const colours = $derived(tableColours(rows.map(({ person }) => person.colour)));
</script>

<ol class="list">
  {#each rows as { person, rank, wins, games }, place (person.id)}
    <li>
      <a class="item" href={address('/players', { ...query, person: person.id })}>
        <Dot colour={colours[place]} {rank} />
        <span class="grow name">
          <b class="clip"><bdi>{person.name}</bdi></b>
          <small class="muted">{t.games({ count: games ?? 0 })}</small>
        </span>
        <span class="wins">
          <b class="figure">{figure(wins ?? 0)}</b>
          <small class="muted">{t.wins({ count: wins ?? 0 })}</small>
        </span>
        <ChevronRight class="no-print" />
      </a>
    </li>
  {/each}
</ol>

<style>
  li {
    break-inside: avoid;
  }

  .name {
    display: grid;
  }

  .wins {
    text-align: right;
  }

  .figure {
    font-size: var(--text-figure);
  }
</style>
