<script lang="ts">
  import type { Face } from '$lib/scoring/dice';
  import t from '$messages/pad';
  import Die from './Die.svelte';

  interface Props {
    faces: Face[];
    /** How many dice the throw has, entered or not. */
    dice: number;
    selection: number[];
    free?: boolean;
    /** Every die scores. */
    isHot?: boolean;
    /** Without it the dice cannot be tapped. */
    ontoggle?: (position: number) => void;
  }

  const { faces, dice, selection, free = false, isHot = false, ontoggle }: Props = $props();
</script>

<div
  class={['throw', { free, hot: isHot }]}
  role="group"
  aria-label={t.thisThrow({ entered: faces.length, dice })}
>
  {#each { length: dice }, position}
    {const face = $derived(faces.at(position))}
    <span class={{ empty: !face }} style:--order={position}>
      <button
        aria-label={face && t.thrown({ face })}
        aria-pressed={selection.includes(position)}
        disabled={!ontoggle}
        onclick={() => ontoggle?.(position)}
      >
        <Die face={face ?? 1} />
      </button>
    </span>
  {/each}
</div>

<style>
  .throw {
    display: flex;
    gap: var(--slot-gap, 7px);
    font-size: min(var(--row), 13.4vw);
  }

  span,
  button {
    display: block;
    border-radius: 20%;
  }

  .empty {
    outline: 2px dashed var(--edge);
    outline-offset: -2px;
  }

  /* Each die waits unseen in its slot, since showing one costs a tap less than making one. */
  .empty button {
    visibility: hidden;
  }

  .free .empty {
    outline-color: var(--accent);
    background: #f5c45126;
  }

  .hot span {
    animation: hop 0.35s calc(var(--order) * 45ms);
  }

  @keyframes hop {
    45% {
      translate: 0 -22%;
      rotate: 8deg;
    }
  }

  button:disabled {
    cursor: default;
  }

  [aria-pressed='true'] {
    box-shadow: 0 0 0 3px var(--accent);
  }

  [aria-pressed='false'] :global(.die) {
    opacity: 0.7;
    scale: 0.82;
  }
</style>
