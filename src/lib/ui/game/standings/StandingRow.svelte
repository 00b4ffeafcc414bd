<script lang="ts">
  import type { PlayerId } from '$lib/game/record/record';
  import type { Standing } from '$lib/reports/standings';
  import { figure } from '$lib/words/figures';
  import t from '$messages/standings';
  import type { Chances } from '../advice/current-advice.svelte';
  import { playerColour } from '$lib/ui/kit/controls/colours';
  import Dot from '$lib/ui/kit/controls/Dot.svelte';
  import Icon from '$lib/ui/kit/controls/Icon.svelte';
  import { lastTurnOf, noteOn } from './standing-note';

  interface Props {
    standing: Standing;
    /** Where there is no room for all of it, the first part is cut off. */
    name: [head: string, tail: string];
    colour: number;
    isRanked: boolean;
    /** Narrow, so that the total goes under the name. */
    isTile: boolean;
    /** Tall enough for a name of two words to take a line for each. */
    hasTwoLines: boolean;
    /** The total at the end of the track. */
    finish: number;
    points: number;
    chances?: Chances | null;
    onopen?: (player: PlayerId) => void;
  }

  const {
    standing,
    name,
    colour,
    isRanked,
    isTile,
    hasTwoLines,
    finish,
    points,
    chances,
    onopen,
  }: Props = $props();
  const { id, total, rank, isUp, won, leads, stage, away, costlyStreak } = $derived(standing);
  const showsRank = $derived(isRanked && standing.hasPlace);
  const [head, tail] = $derived(name);
  const isTeam = $derived(standing.members.length > 1);
  const wraps = $derived(isTeam || (hasTwoLines && /^\S{1,12} \S{1,12}$/.test(head + tail)));
  const along = (value: number): number => Math.min(1, Math.max(0, value) / finish);
</script>

{#snippet content()}
  <span class="dot">
    {#if showsRank}<span class="spoken">{t.rank}</span>{/if}
    <Dot {colour} rank={showsRank ? rank : undefined} />
  </span>
  <span class="who">
    <bdi
      class={{ team: isTeam, wraps, split: !wraps && tail, clip: !wraps && !tail }}
      data-testid="standing-name"
    >
      {#if wraps}{head + tail}{:else if tail}<span class="clip">{head}</span><span class="clip">
          {tail}
        </span>{:else}{head}{/if}
    </bdi>
    {#if leads && !isRanked}<i role="img" aria-label={t.leads}><Icon name="crown" /></i>{/if}
    {#if costlyStreak > 0}
      <span class="streak" role="img" aria-label={t.streak({ count: costlyStreak })}>
        {t.streakMark({ count: costlyStreak })}
      </span>
    {/if}
  </span>
  <b class="total" data-testid="standing-total">{figure(total)}</b>
  <span class="track">
    {#if points > 0}<span class="pending" style:scale="{along(total + points)} 1"></span>{/if}
    <span style:scale="{along(total)} 1"></span>
  </span>
  <small class="note">{noteOn(standing)}</small>
  {#if chances}
    <small class="chance">
      <b data-testid={chances.isCurrent ? 'standing-chance' : undefined}>{chances.of[id]}</b>
      <span class={{ spoken: isTile }}>{t.toWin}</span>
    </small>
  {:else if !isRanked}
    {const last = $derived(lastTurnOf(standing))}
    <small class="last"><span class="spoken">{last && t.lastTurn}</span> {last}</small>
  {/if}
{/snippet}

<li
  data-testid="standing"
  aria-current={isUp}
  class={{
    tile: isTile,
    ranked: isRanked,
    lit: isUp || won,
    out: away || (stage === 'finished' && !leads),
  }}
  style:--colour={playerColour(colour)}
>
  {#if onopen}
    <button class="lane" onclick={() => onopen(id)}>
      <span class="spoken">{t.showTurns}</span>
      {@render content()}
    </button>
  {:else}
    <div class="lane">{@render content()}</div>
  {/if}
</li>

<style>
  li {
    --name: clamp(1rem, min(var(--lane) * 0.38, var(--lane-width) * 0.055), 3.5rem);
    --total: clamp(1.3rem, min(var(--lane) * 0.5, var(--lane-width) * 0.082), 5rem);
    --note: max(var(--least-text), 0.78rem, var(--name) * 0.68);
    --ground: var(--surface);

    scroll-snap-align: start;
  }

  .lane {
    position: relative;
    display: grid;
    grid-template:
      'dot who total' auto
      'dot note chance' auto / auto minmax(0, 1fr) auto;
    align-content: center;
    align-items: center;
    width: 100%;
    height: 100%;
    padding: 0 0.5em clamp(2px, var(--lane) * 0.08, 0.4em);
    overflow: hidden;
    border-bottom: 3px solid transparent;
    border-radius: 10px 10px 13px 13px;
    background: var(--ground) padding-box;
    font-size: var(--name);
    line-height: 1.1;
    text-align: left;
    outline-offset: -3px;
  }

  .split {
    display: flex;
    min-width: 0;
  }

  .split span {
    white-space: pre;
  }

  .split :first-child {
    flex-shrink: 1000;
    min-width: 3em;
  }

  .team {
    font-size: max(var(--least-text), 0.8em);
  }

  .wraps {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  .lit {
    --ground: var(--ivory);
    --muted: #414a45;
    --line: #0002;
    --accent: #14503c;
    --focus: #0b5fc4;

    color: var(--pip);
  }

  .out {
    --ground: color-mix(in srgb, var(--surface) 45%, transparent);

    color: var(--muted);
  }

  .dot {
    display: flex;
    grid-area: dot;
    padding-right: 0.35em;
  }

  .who {
    display: flex;
    grid-area: who;
    align-items: center;
    gap: 0.3em;
    min-width: 0;
    font-weight: 600;
    line-height: 1.25;
  }

  i {
    display: flex;
    color: var(--accent);
    font-size: 0.85em;
  }

  .streak {
    flex: none;
    padding: 0 0.25em;
    border-radius: 0.25em;
    background: var(--red);
    color: #fff;
    font-size: max(var(--least-text), 0.72em);
  }

  .total {
    grid-area: total;
    justify-self: end;
    padding-left: 0.2em;
    font-size: var(--total);
    letter-spacing: -0.02em;
    line-height: 1.05;
  }

  small {
    font-size: var(--note);
    white-space: nowrap;
  }

  .note {
    grid-area: note;
    color: var(--muted);
  }

  .chance,
  .last {
    position: relative;
    grid-area: chance;
    justify-self: end;
    color: var(--accent);
  }

  .last {
    color: var(--muted);
  }

  /* Along the foot of the lane, so that every track has the same scale. */
  .track {
    position: absolute;
    inset: auto 0 0;
    height: clamp(3px, var(--lane) * 0.1, 0.5em);
    background: var(--line);
  }

  .track span {
    position: absolute;
    inset: 0;
    background: var(--colour);
    transform-origin: left;
  }

  .pending {
    opacity: 0.5;
  }

  .tile {
    --name: clamp(
      max(0.875rem, var(--least-text)),
      min(var(--lane) * 0.3, var(--lane-width) * 0.08),
      3rem
    );
    --total: clamp(1rem, min(var(--lane) * 0.38, var(--lane-width) * 0.12), 5rem);
    --note: max(var(--least-text), 0.72rem, var(--name) * 0.62);
  }

  .tile .lane {
    grid-template:
      'who who who who' auto
      'dot total note chance' auto / auto auto minmax(0, 1fr) auto;
    padding: 0 0.3em 2px;
  }

  /* The total keeps well away from the rank, since fourth place beside a 0 would read as 40. */
  .tile.ranked .lane {
    grid-template:
      'who who who chance' auto
      'dot note total total' auto / auto minmax(0, 1fr) auto auto;
  }

  .tile:not(.ranked) .chance {
    font-size: max(var(--note), var(--total) * 0.6);
  }

  .tile .who {
    gap: 0.2em;
    font-weight: 500;
    letter-spacing: -0.02em;
  }

  .tile .dot {
    padding-right: 0.2em;
  }

  .tile .total {
    justify-self: start;
    padding: 0;
  }

  .tile .note {
    justify-self: end;
    letter-spacing: -0.02em;
    line-height: 0.95;
    text-align: right;
    white-space: normal;
  }

  .tile.ranked .total {
    justify-self: end;
  }

  .tile.ranked .note {
    justify-self: start;
    text-align: left;
  }

  .tile small {
    padding-left: 2px;
  }
</style>
