<script lang="ts">
  import { paperRounds, startOf, type GameState, type PlayerState } from '$lib/game/replay/state';
  import type { Course } from '$lib/reports/course';
  import { targetOf } from '$lib/rules/rules';
  import { figure } from '$lib/words/figures';
  import t from '$messages/review';
  import { colourOf, playerColour } from '$lib/ui/kit/controls/colours';
  import ChartMark from './ChartMark.svelte';

  const MARGIN = 8;
  const MARKS = ['farkle', 'penalty', 'lead'] as const;

  /** One small chart for each player, on one scale, since lines and marks for all in one are a tangle. */
  const { state: gameState, course }: { state: GameState; course: Course } = $props();
  const { players, round: rounds, rules } = $derived(gameState);
  let width = $state(150);
  const height = $derived(Math.min(180, Math.max(96, width * 0.6)));
  const totals = $derived([
    ...players.map(startOf),
    ...[...course.points.values()].flat().map(({ total }) => total),
  ]);
  const low = $derived(Math.min(0, ...totals));
  const high = $derived(Math.max(500, ...totals));
  const first = $derived(paperRounds(gameState));
  const target = $derived(targetOf(rules) ?? Infinity);
  const x = (round: number): number =>
    MARGIN + ((round - first) / (rounds - first)) * (width - 2 * MARGIN);
  const y = (total: number): number =>
    MARGIN + ((high - total) / (high - low)) * (height - 2 * MARGIN);

  function lineOf(player: PlayerState): string {
    const points = course.points.get(player.id) ?? [];
    return [{ round: (points[0]?.round ?? first + 1) - 1, total: startOf(player) }, ...points]
      .map(({ round, total }) => `${x(round)},${y(total)}`)
      .join(' ');
  }

  const lines = $derived(players.map(lineOf));
</script>

<figure class="stack">
  <div class="panels" role="img" aria-label={t.chart({ rounds })}>
    {#each players as player, seat (player.id)}
      <div bind:clientWidth={width}>
        <p><bdi class="clip">{player.name}</bdi> <b>{figure(player.total)}</b></p>
        <svg viewBox="0 0 {width} {height}">
          <line x1={x(first)} x2={x(rounds)} y1={y(0)} y2={y(0)} />
          {#if target <= high}
            <line class="target" x1={x(first)} x2={x(rounds)} y1={y(target)} y2={y(target)} />
          {/if}
          {#each lines as points, other (other)}{#if other !== seat}<polyline
                {points}
              />{/if}{/each}
          <polyline
            class="own"
            points={lines[seat]}
            style:stroke={playerColour(colourOf(gameState, player))}
          />
          {#each course.points.get(player.id) ?? [] as point (point)}
            {#if point.mark}<ChartMark
                kind={point.mark}
                x={x(point.round)}
                y={y(point.total)}
              />{/if}
            {#if point.tookLead}<ChartMark kind="lead" x={x(point.round)} y={y(point.total)} />{/if}
          {/each}
        </svg>
      </div>
    {/each}
  </div>
  <ul class="row muted" aria-hidden="true">
    {#each MARKS as kind (kind)}<li>
        <svg width="12" height="12"><ChartMark {kind} x={6} y={6} /></svg>{t.mark[kind]}
      </li>{/each}
    {#if target <= high}<li>
        <svg width="20" height="12"><line class="target" x2="20" y1="6" y2="6" /></svg>{t.target}
      </li>{/if}
  </ul>
</figure>

<style>
  .panels {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(9rem, 22%)), 1fr));
    gap: 0.4rem;
  }

  .panels > div {
    min-width: 0;
    border-radius: 0.5rem;
    background: var(--felt-deep);
    forced-color-adjust: none;
  }

  p {
    display: flex;
    justify-content: space-between;
    gap: 0.3rem;
    padding: 0.25rem 0.4rem 0;
    font-size: var(--text-small);
  }

  svg {
    display: block;
    flex: none;
  }

  line {
    stroke: var(--line);
  }

  .target {
    stroke: var(--muted);
    stroke-dasharray: 2 3;
  }

  polyline {
    fill: none;
    stroke: var(--line);
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .own {
    stroke-width: 2.5;
  }

  ul {
    gap: 0.2rem 0.8rem;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.3rem;
  }
</style>
