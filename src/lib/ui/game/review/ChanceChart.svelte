<script lang="ts">
  import type { Swing } from '$lib/advice/review/chances';
  import type { Moment } from '$lib/advice/review/moments';
  import type { GameState } from '$lib/game/replay/state';
  import { figure, percent } from '$lib/words/figures';
  import { enumerated } from '$lib/words/locale';
  import t from '$messages/review';
  import { colourOf, playerColour } from '$lib/ui/kit/controls/colours';
  import Dot from '$lib/ui/kit/controls/Dot.svelte';
  import Fold from '$lib/ui/kit/controls/Fold.svelte';
  import { bandsOf, roomiest, spacedOut } from './chance-bands';

  const MARGIN = { left: 44, right: 10, top: 26, bottom: 24 };
  /** In pixels: a letter's width, a name's height, and the room for a mark and for a round's number. */
  const LETTER = 8;
  const LABEL = 16;
  const MARK = 22;
  const ROUND_LABEL = 44;

  interface Props {
    state: GameState;
    /** Null while they are being worked out. */
    swings: Swing[] | null;
    moments: Moment[];
  }

  const { state: gameState, swings, moments }: Props = $props();
  const { players } = $derived(gameState);
  let width = $state(320);
  const height = $derived(Math.min(320, Math.max(240, width * 0.5)));
  const turns = $derived(swings ?? []);
  const step = $derived((width - MARGIN.left - MARGIN.right) / (turns.length || 1));
  const x = (column: number): number => MARGIN.left + column * step;
  const y = (share: number): number => MARGIN.top + share * (height - MARGIN.top - MARGIN.bottom);
  const edge = (shares: number[]): string[] =>
    shares.map((share, column) => `${x(column)},${y(share)}`);

  const bands = $derived(
    swings
      ? bandsOf(
          players.map(({ id }) => id),
          swings,
        )
      : [],
  );
  const marked = $derived(
    moments.map(({ line }) => x(turns.findIndex(({ seq }) => seq === line.seq) + 0.5)),
  );
  const marks = $derived(spacedOut(marked, MARK, width - MARK / 2));
  const rounds = $derived.by(() => {
    const starts = [...turns.keys()].filter(
      (column) => turns[column].round > (turns[column - 1]?.round ?? 0),
    );
    const every = Math.ceil((starts.length * ROUND_LABEL) / width);
    return starts.filter((_, index) => index % every === 0);
  });
  const roundEnds = $derived(turns.filter(({ round }, index) => turns[index + 1]?.round !== round));
</script>

<figure class="stack" bind:clientWidth={width}>
  <svg
    viewBox="0 0 {width} {height}"
    role="img"
    aria-label={swings ? t.chances.chart : t.chances.solving}
  >
    {#each bands as band, seat (players[seat].id)}
      <polygon
        points={[...edge(band.tops), ...edge(band.bottoms).reverse()].join(' ')}
        style:fill={playerColour(colourOf(gameState, players[seat]))}
      />
    {:else}
      <text x={width / 2} y={y(0.5)} text-anchor="middle" class="solving">{t.chances.solving}</text>
    {/each}
    {#each swings ? [0, 0.5, 1] : [] as share (share)}
      <text x={x(0) - 4} y={y(1 - share) + share * 10} text-anchor="end">{percent(share)}</text>
    {/each}
    {#each rounds as column (column)}
      <text x={column && x(column)} y={height - 5} text-anchor={column ? 'middle' : 'start'}>
        {column ? figure(turns[column].round) : t.round({ round: turns[column].round })}
      </text>
    {/each}
    {#each marked as place, index (index)}
      <path d="M{marks[index]} {y(0) - 8}L{place} {y(0)}V{y(1)}" />
      <circle cx={marks[index]} cy={y(0) - 15} r="10" />
      <text class="on" x={marks[index]} y={y(0) - 11} text-anchor="middle">
        {figure(index + 1)}
      </text>
    {/each}
    {#each bands as band, seat (players[seat].id)}
      {const { name } = $derived(players[seat])}
      {const { column, top, bottom } = $derived(
        roomiest(band, Math.max(1, Math.ceil((name.length * LETTER) / step))),
      )}
      {#if y(bottom) - y(top) >= LABEL}
        <text
          class="on name"
          x={x(column)}
          y={y((top + bottom) / 2) + 4}
          text-anchor="middle"
          style:stroke={playerColour(colourOf(gameState, players[seat]))}
        >
          {name}
        </text>
      {/if}
    {/each}
  </svg>
  <figcaption class="stack">
    <ul class="row">
      {#each players as player (player.id)}
        <li><Dot colour={colourOf(gameState, player)} /><bdi class="clip">{player.name}</bdi></li>
      {/each}
    </ul>
    <p class="muted">{t.chances.key({ isEstimate: players.length > 2 })}</p>
  </figcaption>
</figure>
<Fold title={t.chances.inWords}>
  {#each roundEnds as { seq, round, after } (seq)}
    {const all = $derived(
      players
        .filter(({ id }) => id in after)
        .map(({ id, name }) => t.chances.of({ name, chance: percent(after[id]) })),
    )}
    <p>{t.chances.after({ round, chances: enumerated(all) })}</p>
  {/each}
</Fold>

<style>
  figure,
  figcaption {
    gap: 0.3rem;
  }

  svg {
    forced-color-adjust: none;
    background: var(--felt);
  }

  polygon {
    stroke: var(--felt-deep);
    stroke-width: 0.75;
    stroke-linejoin: round;
  }

  path {
    fill: none;
    stroke: var(--pip);
    stroke-dasharray: 2 3;
  }

  circle {
    fill: var(--ivory);
  }

  text {
    fill: var(--muted);
    font-size: var(--text-small);
  }

  .solving {
    font-size: var(--text-label);
  }

  .on {
    fill: var(--pip);
    font-weight: 700;
  }

  .name {
    stroke-width: 4;
    paint-order: stroke;
  }

  ul {
    gap: 0.1rem 0.8rem;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.3rem;
    max-width: 100%;
  }
</style>
