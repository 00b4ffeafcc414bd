<script lang="ts">
  import type { Places } from '$lib/game/turn/places';
  import { figure } from '$lib/words/figures';
  import { facesText } from '$lib/words/scoring';
  import t from '$messages/pad';
  import Die from '$lib/ui/kit/dice/Die.svelte';
  import ThrowSlots from '$lib/ui/kit/dice/ThrowSlots.svelte';

  /** One place for each die: those set aside, throw by throw, and then the throw in hand. */
  interface Props {
    places: Places;
    selection: number[];
    free?: boolean;
    isHot?: boolean;
    /** Whether it shows the groups from before the last hot dice instead. */
    showsEarlier?: boolean;
    ongroup?: (back: number) => void;
    ontoggle?: (position: number) => void;
  }

  const { places, showsEarlier = false, ongroup, ...inHand }: Props = $props();
  const { inherited, earlier, groups, faces, dice } = $derived(places);
</script>

<div class={['places', { earlier: showsEarlier }]}>
  {#if inherited?.dice && !showsEarlier}
    <p class="group" style:--dice={inherited.dice}>
      <span class="spoken">{t.takenOver}</span>
      <b>{figure(inherited.points)}</b>
    </p>
  {/if}
  {#each showsEarlier ? earlier : groups as { keep, back }, index (index)}
    <button
      class="group"
      style:--dice={keep.faces.length}
      aria-label={t.setAside({ faces: facesText(keep.faces), points: keep.points })}
      data-testid="set-aside"
      disabled={!ongroup}
      onclick={() => ongroup?.(back)}
    >
      <span class="dice">
        {#each keep.faces as face, position (position)}<Die {face} />{/each}
      </span>
      <b>{figure(keep.points)}</b>
    </button>
  {/each}
  {#if !showsEarlier}<ThrowSlots {faces} {dice} {...inHand} />{/if}
</div>

<style>
  .places {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    align-items: center;
    height: var(--places-height);
  }

  .earlier {
    display: flex;
    overflow-x: auto;
    scrollbar-width: thin;
  }

  .group {
    display: grid;
    flex: 1 0 auto;
    grid-column: span var(--dice);
    place-content: center;
    justify-items: center;
    gap: 2px;
    min-width: var(--target);
    height: max(var(--target), var(--places-height) * 0.86);
    border-inline: 2px solid transparent;
    border-radius: calc(var(--radius) - 1px) / calc(var(--radius) - 3px);
    background: var(--tonal) padding-box;
    font-size: var(--text-small);
    line-height: 1;
  }

  .group:disabled {
    cursor: default;
  }

  .dice {
    display: flex;
    gap: 3px;
    margin-inline: var(--space-1);
    font-size: calc(var(--places-height) * 0.41);
  }
</style>
