<script lang="ts">
  import type { PlayerId } from '$lib/game/record/record';
  import type { GameState } from '$lib/game/replay/state';
  import { byRank, finishLine, type Standing } from '$lib/reports/standings';
  import { splitNames } from '$lib/words/distinct-names';
  import t from '$messages/standings';
  import type { Chances } from '../advice/current-advice.svelte';
  import { colourOf } from '$lib/ui/kit/controls/colours';
  import { standingsLayout, type StandingsLayout } from './layout';
  import StandingRow from './StandingRow.svelte';

  interface Props {
    state: GameState;
    standings: Standing[];
    /** The points of the turn in progress, drawn ahead of that player's total. */
    points?: number;
    chances?: Chances | null;
    lacksChances?: boolean;
    onopen?: (player: PlayerId) => void;
  }

  const {
    state: gameState,
    standings,
    points = 0,
    chances,
    lacksChances,
    onopen,
  }: Props = $props();

  let width = $state(0);
  let height = $state(0);
  // Read again at each change of size, which a change to the text's size also brings.
  const rem = $derived(
    height ? parseFloat(getComputedStyle(document.documentElement).fontSize) : 16,
  );

  const aboutChances = $derived(lacksChances ? t.noChances : chances?.isEstimate && t.estimates);
  const layoutWith = (hasFootnote: boolean): StandingsLayout =>
    standingsLayout(standings.length, width, height - (hasFootnote ? rem : 0), rem);
  const unseen = ({ columns, rowsShown }: StandingsLayout): number =>
    standings.length - columns * rowsShown;
  const scrolls = $derived(height > 0 && unseen(layoutWith(Boolean(aboutChances))) > 0);
  const layout = $derived(layoutWith(scrolls || Boolean(aboutChances)));
  const { columns, row, rowsShown, hasLanes, hasTwoLines } = $derived(layout);
  const footnote = $derived(scrolls ? t.more({ count: unseen(layout) }) : aboutChances);
  const isRanked = $derived(
    gameState.up ? gameState.final !== null : gameState.winners?.length !== 0,
  );
  const shown = $derived(isRanked ? byRank(standings) : standings);
  const names = $derived(splitNames(standings.map(({ name }) => name)));
  const finish = $derived(finishLine(gameState));

  function keepUpInView(list: HTMLElement): void {
    const place = shown.findIndex(({ id }) => id === gameState.up?.id);
    if (scrolls)
      list.scrollTop = row * (Math.floor(place / columns) - Math.floor((rowsShown - 1) / 2));
  }
</script>

<div class="standings" bind:clientWidth={width} bind:clientHeight={height}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a list that scrolls must be reachable by keyboard) -->
  <ol
    aria-label={t.standings}
    class={{ scrolls }}
    tabindex={scrolls && !onopen ? 0 : undefined}
    style:--columns={columns}
    style:--lane="{row}px"
    style:--lane-width="{width / columns}px"
    style:height="{row * rowsShown}px"
    {@attach keepUpInView}
  >
    {#each shown as standing (standing.id)}
      <StandingRow
        {standing}
        name={standing.members.length > 1
          ? [standing.name, '']
          : names[standings.indexOf(standing)]}
        colour={colourOf(gameState, standing)}
        {isRanked}
        isTile={!hasLanes}
        {hasTwoLines}
        {finish}
        points={standing.isUp ? points : 0}
        {chances}
        {onopen}
      />
    {/each}
  </ol>
  {#if footnote}<p class="clip">{footnote}</p>{/if}
</div>

<style>
  p {
    position: absolute;
    inset: auto 0 0;
    font-size: max(var(--least-text), clamp(0.72rem, 0.6em, 0.95rem));
    line-height: 1rem;
    text-align: center;
  }

  /* It takes the room that it is given, and asks for none. */
  .standings {
    height: 100%;
    contain: size layout;
  }

  ol {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    grid-auto-rows: var(--lane);
    column-gap: 3px;
  }

  .scrolls {
    overflow-y: auto;
    scrollbar-width: thin;
    scroll-snap-type: y mandatory;
  }
</style>
