<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import {
    diceNowLeft,
    isCounted,
    lostItsBank,
    nameOf,
    whoPlayed,
    type GameState,
    type RulingLine,
    type TurnLine,
  } from '$lib/game/replay/state';
  import { isOutdatedBust } from '$lib/reports/explanation';
  import { isCorrected } from '$lib/reports/sheet';
  import { figure } from '$lib/words/figures';
  import { turnText } from '$lib/words/game';
  import { markOf } from '$lib/words/record';
  import t from '$messages/sheet';

  interface Props {
    state: GameState;
    line: TurnLine | RulingLine;
    onopen: (seq: number) => void;
  }

  const { state, line, onopen }: Props = $props();
  const turn = $derived(line.kind === 'turn' ? line : null);
  const corrected = $derived(turn !== null && isCorrected(state, turn));
  const takenBack = $derived(
    turn !== null && (turn.takenBack.length > 0 || turn.corrections.length > 0),
  );
  const isVoid = $derived(turn?.countsAs === 'void');
  const name = $derived(whoPlayed(state, line));
  const flag = $derived.by(() => {
    if (!isCounted(line)) return t.cell.uncounted;
    if (line.kind === 'ruling') return t.cell.ruling;
    if (isVoid) return t.cell.void;
    if (isOutdatedBust(line)) return t.cell.outdatedBust;
    if (lostItsBank(line)) return t.cell.lostItsBank;
    return diceNowLeft(line) === null ? null : t.cell.otherDice;
  });
  const label = $derived.by(() => {
    const what = turn ? turnText(name, turn) : t.cell.gotRuling({ name, points: markOf(line) });
    const history = corrected ? 'corrected' : takenBack ? 'takenBack' : 'none';
    return t.cell.label({ round: line.round, what, total: line.total, history });
  });
</script>

<button
  class={{ farkle: turn?.countsAs === 'farkle', struck: isVoid || !isCounted(line) }}
  aria-label={label}
  onclick={() => onopen(line.seq)}
>
  {#if corrected || takenBack}<i>
      {#if corrected}<Pencil />{:else}<Undo2 />{/if}
    </i>{/if}
  <b>{markOf(line)}</b>
  <span>{figure(line.total)}</span>
  {#if flag}
    <small>{flag}</small>
  {:else if name !== nameOf(state, line.player)}
    <small class="clip"><bdi>{name}</bdi></small>
  {/if}
</button>

<style>
  button {
    position: relative;
    display: grid;
    align-content: center;
    width: 100%;
    min-width: var(--target);
    min-height: var(--target);
    padding: 0 0.2rem;
    outline-offset: -3px;
    line-height: 1.15;
    white-space: nowrap;
  }

  button:hover {
    background: var(--tonal);
  }

  span,
  small {
    color: var(--muted);
    font-size: var(--text-small);
  }

  small {
    white-space: normal;
  }

  .farkle b {
    color: var(--bad);
  }

  .struck b {
    text-decoration: line-through;
  }

  i {
    position: absolute;
    right: 2px;
    bottom: 2px;
    color: var(--accent);
  }

  i :global(svg) {
    width: 12px;
    height: 12px;
  }

  @media print {
    button {
      min-width: 0;
      min-height: 0;
      padding: 0.15rem;
    }
  }
</style>
