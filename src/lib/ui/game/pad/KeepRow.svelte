<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Star from '@lucide/svelte/icons/star';
  import { figure } from '$lib/words/figures';
  import t from '$messages/pad';
  import Die from '$lib/ui/kit/dice/Die.svelte';
  import type { KeepChoice } from './keep-choices';

  const { label, choices }: { label: string; choices: KeepChoice[] } = $props();
</script>

<div class="keeps" role="group" aria-label={label}>
  {#each choices as { keep, label, diceLeft, isSelected, isBest, choose }, index (index)}
    <button class={{ best: isBest }} aria-label={label} aria-pressed={isSelected} onclick={choose}>
      <span class="chip">
        <span class="dice">
          {#each keep.faces as face, position (position)}<Die {face} />{/each}
        </span>
        <span>
          <b>{figure(keep.points)}</b>
          {#if diceLeft}<small>{t.left({ dice: diceLeft })}</small>{/if}
        </span>
        {#if isBest}<i><Star fill="currentcolor" /></i>{/if}
      </span>
    </button>
  {/each}
  <span class="more"><ChevronRight /></span>
</div>

<style>
  /* It runs on into the card's margin, where an arrow shows while there is more to scroll to. */
  .keeps {
    display: flex;
    min-width: 0;
    height: var(--keeps-height);
    margin-right: calc(-1 * var(--space-3));
    overflow: auto hidden;
    scrollbar-width: none;
  }

  @media (hover: hover) {
    .keeps {
      scrollbar-width: thin;
    }
  }

  .more {
    position: sticky;
    right: 0;
    display: flex;
    flex: none;
    align-items: center;
    justify-content: end;
    width: var(--space-5);
    margin-left: calc(-1 * var(--space-3));
    background: linear-gradient(90deg, transparent, var(--surface) 45%);
    color: var(--accent);
    font-size: var(--text-caption);
    pointer-events: none;
  }

  /* At the end of the row, the last keep and this patch lie over that arrow. */
  .keeps::after {
    content: '';
    z-index: 1;
    flex: none;
    width: var(--space-3);
    margin-left: calc(-1 * var(--space-3));
    background: var(--surface);
  }

  button {
    flex: 1 0 auto;
    min-width: var(--target);
    padding-inline: 2px;
    outline-offset: -4px;
  }

  button:last-of-type {
    z-index: 1;
  }

  .chip {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--gap);
    height: max(var(--keeps-height) * 0.76, var(--text-small) * 2 + 4px);
    padding-inline: var(--space-2);
    border-radius: var(--space-3);
    background: var(--tonal);
    font-size: var(--text-label);
    line-height: 1;
    text-align: left;
  }

  small {
    display: block;
    color: var(--muted);
  }

  .dice {
    display: flex;
    gap: 3px;
    font-size: calc(21 * var(--unit));
  }

  /* Ringed like the dice that it keeps, and not filled, since only the next tap is loud. */
  [aria-pressed='true'] .chip {
    background: var(--chosen);
    box-shadow: inset 0 0 0 2px var(--gold);
  }

  /* However long the row is, the advised keep stays within it. */
  button.best {
    position: sticky;
    z-index: 2;
    inset-inline: 0 var(--space-3);
    background: var(--surface);
  }

  /* Out of the flow, so that no keep moves when the advice arrives. */
  i {
    position: absolute;
    top: -6px;
    left: -2px;
    display: flex;
    color: var(--accent);
    font-size: var(--text-caption);
  }
</style>
