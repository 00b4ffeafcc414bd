<script lang="ts">
  import {
    isCorrected,
    nameOf,
    type GameState,
    type RulingLine,
    type TurnLine,
  } from '$lib/game/replay/state';
  import { markOf, turnText } from '$lib/game/wording';
  import { figure } from '$lib/rules/text';
  import Icon from '../common/Icon.svelte';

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
  const flag = $derived(
    !turn
      ? 'ruling'
      : turn.verdict === 'void'
        ? 'void'
        : turn.verdict === 'uncounted'
          ? 'not counted'
          : null,
  );
  const label = $derived(
    [
      `Round ${line.round}`,
      `${nameOf(state, line.player)} ${turn ? turnText(turn) : `got a ruling of ${markOf(line)}`}`,
      `total ${figure(line.total)}`,
      corrected ? 'corrected' : takenBack && 'after a take-back',
    ]
      .filter(Boolean)
      .join(', '),
  );
</script>

<button class={turn?.verdict} aria-label={label} onclick={() => onopen(line.seq)}>
  {#if corrected || takenBack}<i><Icon name={corrected ? 'edit' : 'undo'} /></i>{/if}
  <b>{markOf(line)}</b>
  <span>{figure(line.total)}</span>
  {#if flag}<small>{flag}</small>{/if}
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
    background: var(--raised);
  }

  span,
  small {
    color: var(--muted);
    font-size: 0.8em;
  }

  small {
    font-style: italic;
  }

  .farkle b {
    color: var(--bad);
  }

  .void b,
  .uncounted b {
    text-decoration: line-through;
  }

  i {
    position: absolute;
    right: 2px;
    bottom: 2px;
    color: var(--accent);
    font-size: 0.6rem;
  }

  @media print {
    button {
      min-width: 0;
      min-height: 0;
      padding: 0.15rem;
    }
  }
</style>
