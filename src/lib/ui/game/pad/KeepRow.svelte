<script lang="ts" module>
  export interface KeepChoice {
    keep: Keep;
    label: string;
    /** Undefined for a keep that is on offer, and not one of a set with one selected. */
    isSelected?: boolean;
    isBest?: boolean;
    choose: () => void;
  }
</script>

<script lang="ts">
  import type { Keep } from '$lib/scoring/keeps';
  import { figure } from '$lib/words/figures';
  import Icon from '$lib/ui/kit/controls/Icon.svelte';
  import Die from '$lib/ui/kit/dice/Die.svelte';

  const { label, choices }: { label: string; choices: KeepChoice[] } = $props();
</script>

<div class="keeps" role="group" aria-label={label}>
  {#each choices as { keep, label, isSelected, isBest, choose }, index (index)}
    <button
      class={['button', { best: isBest }]}
      aria-label={label}
      aria-pressed={isSelected}
      onclick={choose}
    >
      <span class="dice">
        {#each keep.faces as face, position (position)}<Die {face} />{/each}
      </span>
      <b>{figure(keep.points)}</b>
      {#if isBest}<i><Icon name="star" /></i>{/if}
    </button>
  {/each}
</div>

<style>
  .keeps {
    display: flex;
    gap: 4px;
    min-width: 0;
    overflow-x: auto;
    scrollbar-width: none;
  }

  button {
    position: relative;
    flex: 1 0 auto;
    flex-direction: column;
    gap: 2px;
    max-width: 8.5em;
    height: var(--row);
    padding: 0 5px;
    outline-offset: -5px;
    font-size: max(var(--caption), var(--row) * 0.33);
  }

  .dice {
    display: flex;
    gap: 2px;
    font-size: calc(var(--row) * 0.36);
  }

  /* Ringed like the dice that it keeps, and not filled, since only the next tap is loud. */
  .keeps [aria-pressed='true'] {
    background: var(--raised);
    box-shadow: inset 0 0 0 2px var(--accent);
    color: var(--ink);
  }

  /* However long the row is, the advised keep stays within it. */
  .best {
    position: sticky;
    z-index: 1;
    inset-inline: 0;
  }

  /* Out of the flow, so that no keep moves when the advice arrives. */
  i {
    position: absolute;
    right: 3px;
    bottom: 2px;
    color: var(--accent);
    font-size: 11px;
  }
</style>
