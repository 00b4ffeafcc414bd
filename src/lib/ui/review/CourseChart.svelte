<script lang="ts">
  import type { GameState } from '$lib/game/replay/state';
  import type { Course } from '$lib/reports/course';
  import { figure } from '$lib/words/figures';
  import t from '$messages/review';
  import { colourOf, playerColour } from '../common/colours';
  import { dashesOf, ticks } from './chart-scale';
  import ChartMark from './ChartMark.svelte';

  const MARGIN = { left: 46, right: 12, top: 12, bottom: 22 };
  const MARKS = ['farkle', 'penalty', 'lead'] as const;

  const { state: gameState, course }: { state: GameState; course: Course } = $props();
  const { players, round: rounds, rules } = $derived(gameState);
  let width = $state(320);
  const height = $derived(Math.min(340, Math.max(220, width * 0.6)));
  const totals = $derived([0, ...[...course.points.values()].flat().map(({ total }) => total)]);
  const low = $derived(Math.min(...totals));
  const high = $derived(Math.max(500, ...totals));
  const x = (round: number): number =>
    MARGIN.left + (round / rounds) * (width - MARGIN.left - MARGIN.right);
  const y = (total: number): number =>
    MARGIN.top + ((high - total) / (high - low)) * (height - MARGIN.top - MARGIN.bottom);
</script>

<figure class="stack" bind:clientWidth={width}>
  <svg viewBox="0 0 {width} {height}" role="img" aria-label={t.chart({ rounds })}>
    {#each ticks(low, high, 6).filter((total) => total >= low && total <= high) as total (total)}
      <line x1={x(0)} x2={x(rounds)} y1={y(total)} y2={y(total)} />
      <text x={x(0) - 6} y={y(total) + 4} text-anchor="end">{figure(total)}</text>
    {/each}
    {#if rules.target <= high}
      <line class="target" x1={x(0)} x2={x(rounds)} y1={y(rules.target)} y2={y(rules.target)} />
      <text x={x(0) + 4} y={y(rules.target) + 13}>{t.target}</text>
    {/if}
    {#each ticks(0, rounds, 7).filter((round) => round <= rounds) as round (round)}
      <text x={x(round)} y={height - 4} text-anchor={round ? 'middle' : 'end'}>
        {round ? figure(round) : t.roundAxis}
      </text>
    {/each}
    {#each players as player (player.id)}
      {const { id, arrival } = $derived(player)}
      {const points = $derived(course.points.get(id) ?? [])}
      <polyline
        points={[{ round: (points[0]?.round ?? 1) - 1, total: 0 }, ...points]
          .map(({ round, total }) => `${x(round)},${y(total)}`)
          .join(' ')}
        stroke-dasharray={dashesOf(arrival)}
        style:stroke={playerColour(colourOf(gameState, player))}
      />
    {/each}
    {#each [...course.points.values()].flat() as point (point)}
      {#if point.mark}<ChartMark kind={point.mark} x={x(point.round)} y={y(point.total)} />{/if}
      {#if point.tookLead}<ChartMark kind="lead" x={x(point.round)} y={y(point.total)} />{/if}
    {/each}
  </svg>
  <figcaption class="stack">
    <ul class="row">
      {#each players as player (player.id)}
        {const { name, total, arrival } = $derived(player)}
        <li>
          <svg width="30" height="8" aria-hidden="true">
            <polyline
              points="2,4 28,4"
              stroke-dasharray={dashesOf(arrival)}
              style:stroke={playerColour(colourOf(gameState, player))}
            />
          </svg>
          <bdi class="clip">{name}</bdi> <b>{figure(total)}</b>
        </li>
      {/each}
    </ul>
    <ul class="row muted" aria-hidden="true">
      {#each MARKS as kind (kind)}<li>
          <svg width="16" height="16"><ChartMark {kind} x={8} y={8} /></svg>{t.mark[kind]}
        </li>{/each}
    </ul>
  </figcaption>
</figure>

<style>
  svg {
    flex: none;
    forced-color-adjust: none;
    background: var(--felt);
  }

  line {
    stroke: var(--line);
  }

  .target {
    stroke: var(--muted);
  }

  text {
    fill: var(--muted);
    font-size: 11px;
  }

  polyline {
    fill: none;
    stroke-width: 2.5;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  ul {
    gap: 0.2rem 1rem;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.3rem;
    max-width: 100%;
  }
</style>
