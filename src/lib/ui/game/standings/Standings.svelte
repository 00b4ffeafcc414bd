<script lang="ts">
  import type { PlayerId } from '$lib/game/record/record';
  import type { GameState } from '$lib/game/replay/state';
  import { awardsOf } from '$lib/reports/awards';
  import { byRank, finishLine, type Standing } from '$lib/reports/standings';
  import { splitNames } from '$lib/words/distinct-names';
  import t from '$messages/standings';
  import type { Chances } from '../advice/current-advice.svelte';
  import { colourOf } from '$lib/ui/kit/controls/colours';
  import { standingsLayout, type StandingsLayout } from './layout';
  import { awardNotes, notesOn } from './notes';
  import StandingRow from './StandingRow.svelte';

  interface Props {
    state: GameState;
    standings: Standing[];
    /** The points of the turn in progress, drawn ahead of that player's total. */
    points?: number;
    /** Who has just played, until the next turn begins. */
    fresh?: PlayerId | null;
    /** Whether the turn's card shows what the player who is up needs. */
    isNeedShown?: boolean;
    chances?: Chances | null;
    lacksChances?: boolean;
    onopen?: (player: PlayerId) => void;
  }

  const {
    state: gameState,
    standings,
    points = 0,
    fresh,
    isNeedShown = false,
    chances,
    lacksChances,
    onopen,
  }: Props = $props();

  let box = $state<HTMLElement>();
  let width = $state(0);
  let height = $state(0);
  // Read again at each change of size, which a change to the text's size also brings.
  const type = $derived(box && width && height ? parseFloat(getComputedStyle(box).fontSize) : 26);

  const isRanked = $derived(
    gameState.up ? gameState.final !== null : gameState.winners?.length !== 0,
  );
  const layoutIn = (room: number): StandingsLayout =>
    standingsLayout(standings.length, width, room, type, isRanked);
  const showsAll = ({ columns, rowsShown }: StandingsLayout): boolean =>
    columns * rowsShown >= standings.length;
  const whole = $derived(layoutIn(height));
  const overFootnote = $derived(layoutIn(height - type * 0.65));
  const scrolls = $derived(height > 0 && !showsAll(whole));
  const footnote = $derived.by(() => {
    if (scrolls) return t.more({ count: standings.length });
    return lacksChances ? t.noChances : chances?.isEstimate && t.estimates;
  });
  /** Whether a footnote costs no player their row or a note. If it does, it is only read out. */
  const isFootnoteFree = $derived(
    overFootnote.columns === whole.columns &&
      overFootnote.isRoomy === whole.isRoomy &&
      showsAll(overFootnote),
  );
  const showsFootnote = $derived(scrolls || (footnote && isFootnoteFree));
  const layout = $derived(showsFootnote ? overFootnote : whole);
  const { columns, row, rowsShown } = $derived(layout);

  const shown = $derived(isRanked ? byRank(standings) : standings);
  const names = $derived(splitNames(standings.map(({ name }) => name)));
  const finish = $derived(finishLine(gameState));
  const awards = $derived(gameState.up ? null : awardsOf(gameState));
  const upAt = $derived(shown.findIndex(({ isUp }) => isUp));
  const upRow = $derived(Math.floor(upAt / columns));

  function keepUpInView(list: HTMLElement): void {
    if (scrolls) list.scrollTop = row * (upRow - Math.floor((rowsShown - 1) / 2));
  }
</script>

<div class="standings" bind:this={box} bind:clientWidth={width} bind:clientHeight={height}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a list that scrolls must be reachable by keyboard) -->
  <ol
    aria-label={t.standings}
    class={{ scrolls, playing: upAt >= 0 }}
    tabindex={scrolls && !onopen ? 0 : undefined}
    style:--columns={columns}
    style:--lane="{row}px"
    style:--lane-width="{width / columns}px"
    style:--up="{(upAt % columns) * 100}% {upRow * 100}%"
    style:height="{row * rowsShown}px"
    {@attach keepUpInView}
  >
    <!-- Rows that were drawn before the room is known would all be drawn twice. -->
    {#each width > 0 ? shown : [] as standing (standing.id)}
      <StandingRow
        {standing}
        name={standing.members.length > 1
          ? [standing.name, '']
          : names[standings.indexOf(standing)]}
        colour={colourOf(gameState, standing)}
        notes={awards ? awardNotes(standing, awards) : notesOn(standing, standing.id === fresh)}
        repeatsFirst={standing.isUp && isNeedShown && standing.id !== fresh}
        {isRanked}
        {layout}
        {finish}
        points={standing.isUp ? points : 0}
        {chances}
        {onopen}
      />
    {/each}
  </ol>
  {#if footnote}<p class={showsFootnote ? 'clip muted' : 'spoken'}>{footnote}</p>{/if}
</div>

<style>
  /* It takes the room that it is given, and asks for none. */
  .standings {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    height: 100%;
    font-size: var(--text-figure);
    contain: size layout;
  }

  p {
    line-height: 1.15;
    text-align: center;
  }

  ol {
    position: relative;
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    grid-auto-rows: var(--lane);
  }

  /* If the rows inherited it, each turn would work out all their styles again. */
  @property --up {
    syntax: '*';
    inherits: false;
  }

  /* The highlight slides from one player to the next. */
  .playing::before {
    --up: inherit;

    content: '';
    position: absolute;
    width: calc(100% / var(--columns));
    height: var(--lane);
    border-radius: var(--radius);
    background: var(--line);
    translate: var(--up);
    transition: translate 0.22s ease-out;
  }

  @media (forced-colors: active) {
    .playing::before {
      border: 2px solid Highlight;
    }
  }

  .scrolls {
    overflow-y: auto;
    scrollbar-width: thin;
    scroll-snap-type: y mandatory;
  }
</style>
