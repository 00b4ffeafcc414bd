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
  style:--dice={dice}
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
    display: grid;
    grid-column: span var(--dice);
    grid-template-columns: repeat(var(--dice), 1fr);
    place-items: center;
    font-size: var(--die-size, 44px);
  }

  span,
  button {
    display: grid;
    place-items: center;
    border-radius: 22%;
  }

  span {
    width: 1em;
    height: 1em;
    place-content: center;
  }

  button {
    min-width: var(--target);
    min-height: var(--target);
  }

  .empty {
    background: var(--idle);
  }

  /* Each die waits unseen in its slot, since at a tap it is quicker to show one than to make one. */
  .empty button {
    visibility: hidden;
  }

  .free .empty {
    background: var(--chosen);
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
    --die-edge: 0 0 0 0.06em var(--gold), 0 0.09em 0 0.03em var(--gold-edge);
  }

  [aria-pressed='false'] :global(.die) {
    opacity: 0.6;
    scale: 0.9;
  }
</style>
