<script lang="ts">
  import Crown from '@lucide/svelte/icons/crown';
  import type { PlayerId } from '$lib/game/record/record';
  import type { Standing } from '$lib/reports/standings';
  import { figure } from '$lib/words/figures';
  import t from '$messages/standings';
  import type { Chances } from '../advice/current-advice.svelte';
  import { playerColour } from '$lib/ui/kit/controls/colours';
  import Dot from '$lib/ui/kit/controls/Dot.svelte';
  import type { StandingsLayout } from './layout';
  import type { Note } from './notes';
  import PlayerName from './PlayerName.svelte';

  /** A note of more letters than this may take two lines, to leave the name its room. */
  const SHORT_NOTE = 14;

  interface Props {
    standing: Standing;
    name: [head: string, tail: string];
    colour: number;
    notes: Note[];
    /** Whether the first note is on the screen elsewhere, and so only read out here. */
    repeatsFirst: boolean;
    isRanked: boolean;
    layout: StandingsLayout;
    /** The total at the end of the track, and the points that the turn would add. */
    finish: number;
    points: number;
    chances?: Chances | null;
    onopen?: (player: PlayerId) => void;
  }

  const { standing, name, colour, notes, layout, finish, points, chances, onopen, ...is }: Props =
    $props();
  const { id, total, rank, isUp, won, leads, away, members } = $derived(standing);
  const { shape, isRoomy } = $derived(layout);
  const showsRank = $derived(is.isRanked && standing.hasPlace);
  const mayWrap = $derived(
    (members.length > 1 || /^\S{1,12} \S{1,12}$/.test(name.join(''))) && layout.wrapsNames,
  );
  const visible = $derived(notes.slice(is.repeatsFirst ? 1 : 0).filter(({ text }) => text));
  const isBrief = $derived(shape === 'tile' || (!isRoomy && visible.length > 1));
  const textOf = ({ text, brief = text }: Note): string => (isBrief ? brief : text);
  /** A second note is shown where it has a line to go on, and otherwise only read out. */
  const shown = $derived.by(() => {
    const areShort = visible.every((note) => textOf(note).length <= SHORT_NOTE);
    const fitTwo = shape === 'tall' ? isRoomy : areShort && (shape === 'line' || isRoomy);
    return visible.slice(0, fitTwo ? 2 : 1);
  });
  const along = (value: number): number => Math.min(1, Math.max(0, value) / finish);
</script>

{#snippet chance()}
  {#if chances}
    <small class="chance">
      <span data-testid={chances.isCurrent ? 'standing-chance' : undefined}>{chances.of[id]}</span>
      <span class="spoken">{t.toWin}</span>
    </small>
  {/if}
{/snippet}

<li
  data-testid="standing"
  aria-current={isUp}
  class={[shape, { won, away }]}
  style:--colour={playerColour(colour)}
>
  <svelte:element
    this={onopen ? 'button' : 'div'}
    class="lane"
    role={onopen && 'button'}
    onclick={onopen && (() => onopen(id))}
  >
    {#if onopen}<span class="spoken">{t.showTurns}</span>{/if}
    {#if showsRank}<span class="spoken">{t.rank}</span>{/if}
    <span class="dot"><Dot {colour} rank={showsRank ? rank : undefined} /></span>
    <span class="who">
      <PlayerName head={name[0]} tail={name[1]} {mayWrap} />
      {#if leads && !is.isRanked}<Crown aria-label={t.leads} role="img" />{/if}
      {#if shape === 'tile'}{@render chance()}{/if}
    </span>
    <b class="figure" data-testid="standing-total">{figure(total)}</b>
    <span class="notes">
      {#each notes as note, index (index)}
        {const text = $derived(textOf(note))}
        {const isPlain = $derived(shown.includes(note) && text === (note.spoken ?? note.text))}
        {#if !isPlain}<span class="spoken">{note.spoken ?? note.text}</span>{/if}
        {#if shown.includes(note)}
          <small class={[note.tone, { long: text.length > SHORT_NOTE }]} aria-hidden={!isPlain}>
            {text}
          </small>
        {/if}
      {/each}
      {#if shape !== 'tile'}{@render chance()}{/if}
    </span>
    <span class="track">
      {#if points > 0}<span class="pending" style:scale="{along(total + points)} 1"></span>{/if}
      <span style:scale="{along(total)} 1"></span>
    </span>
  </svelte:element>
</li>

<style>
  li {
    --total: max(var(--text-figure), min(var(--lane) * 0.56, var(--lane-width) * 0.07));
    --name: max(var(--text-body), var(--total) * 0.7);
    --inset: calc(var(--name) * 0.62);

    position: relative;
    border-radius: var(--radius);
    scroll-snap-align: start;
  }

  .lane {
    display: grid;
    grid-template: 'dot who notes total' 100% / auto minmax(0, max-content) 1fr auto;
    align-items: center;
    column-gap: 0.45em;
    width: 100%;
    height: 100%;
    padding: 0 var(--inset) 5px;
    font-size: var(--name);
    text-align: left;
    outline-offset: -3px;
  }

  .won {
    background: var(--line);
  }

  .away {
    color: var(--muted);
  }

  .dot {
    display: flex;
    grid-area: dot;
  }

  .who {
    display: flex;
    grid-area: who;
    align-items: center;
    gap: 0.35em;
    min-width: 0;
    font-weight: 600;
    line-height: 1.25;
  }

  .who > :global(svg) {
    color: var(--gold);
    font-size: var(--text-smaller);
  }

  .figure {
    grid-area: total;
    min-width: 3em;
    font-size: var(--total);
    line-height: 1;
    text-align: right;
  }

  .notes {
    display: flex;
    flex-wrap: wrap;
    grid-area: notes;
    align-items: center;
    justify-content: end;
    column-gap: 0.22em;
    min-width: min-content;
    text-align: right;
  }

  small {
    color: var(--muted);
    font-size: max(var(--text-small), var(--name) * 0.66);
    font-weight: 500;
    line-height: 1;
    white-space: nowrap;
  }

  .long {
    min-width: 6.2em;
    white-space: normal;
    text-wrap: balance;
  }

  .notes small:has(~ small):not(.good-news, .bad-news)::after {
    content: ' ·';
  }

  .bad {
    color: var(--bad);
  }

  .good-news,
  .bad-news {
    padding: min(0.2em, var(--lane) * 0.3 - 0.66em) 0.55em;
    border-radius: 0.8em;
    background: var(--colour);
    color: var(--pip);
    font-weight: 700;
    text-align: center;
  }

  .bad-news {
    background: var(--red);
    color: #fff;
    animation: shake 0.35s;
  }

  @keyframes shake {
    20%,
    60% {
      translate: -5px;
    }

    40%,
    80% {
      translate: 5px;
    }
  }

  /* Along the foot of the lane, so that every track has the same scale. */
  .track {
    position: absolute;
    inset: auto var(--inset) max(3px, var(--lane) * 0.06);
    height: max(3px, var(--name) * 0.16);
    border-radius: 1em;
    background: var(--idle);
  }

  .track span {
    position: absolute;
    inset: 0;
    border-radius: inherit;
    background: var(--colour);
    transform-origin: left;
  }

  .pending {
    opacity: 0.45;
  }

  .tall {
    --total: max(var(--text-figure), min(var(--lane) * 0.5, var(--lane-width) * 0.105));
    --name: max(
      min(var(--text-body), var(--lane-width) * 0.063 + var(--growth)),
      min(var(--total) * 0.7, var(--lane) * 0.29, var(--lane-width) * 0.062)
    );
    --inset: min(var(--name) * 0.62, var(--lane-width) * 0.033);
  }

  .tall .lane {
    grid-template: 'dot who total' auto 'dot notes total' auto / auto minmax(0, 1fr) auto;
    align-content: center;
  }

  .tall .notes,
  .tile .notes {
    justify-content: start;
    min-width: 0;
    text-align: left;
  }

  .tile {
    --total: max(
      var(--text-figure) * 0.77,
      min(var(--lane) * 0.46, var(--lane-width) * 0.125 + var(--growth) * 1.3)
    );
    --name: max(var(--text-small), min(var(--total) * 0.7, var(--lane-width) * 0.08));
    --inset: calc(var(--name) * 0.5);
    --rank-size: 1.2em;
  }

  .tile .lane {
    grid-template: 'dot who who' auto 'notes notes total' auto / auto minmax(0, 1fr) auto;
    align-content: center;
    column-gap: 0.25em;
  }

  .tall .who,
  .tile .who {
    gap: 0.25em;
    line-height: 1.15;
  }

  .tile .notes small::after {
    display: none;
  }

  .tile .notes small {
    white-space: normal;
  }

  .tile .chance {
    margin-left: auto;
  }

  :is(.tall, .tile) :is(.figure, .long) {
    min-width: 0;
  }
</style>
