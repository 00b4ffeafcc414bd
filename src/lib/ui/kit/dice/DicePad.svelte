<script lang="ts">
  import { FACES, type Face } from '$lib/scoring/dice';
  import t from '$messages/pad';
  import Die from './Die.svelte';

  interface Props {
    onface: (face: Face) => void;
    /** A finger has come down on this face, and may yet slide off it. */
    onpress?: (face: Face) => void;
  }

  const { onface, onpress }: Props = $props();
</script>

<div class="faces">
  {#each FACES as face (face)}
    <!-- A press is captured, since Svelte sets a timer for each event that it delegates. -->
    <button
      type="button"
      class="ivory"
      data-repeats
      aria-label={t.die({ face })}
      onclick={() => onface(face)}
      onpointerdowncapture={() => onpress?.(face)}
    >
      <Die {face} />
    </button>
  {/each}
</div>

<style>
  .faces {
    contain: layout;
    display: grid;
    grid-template-columns: repeat(var(--pad-columns, 3), 1fr);
    gap: var(--gap);
  }

  button {
    --die-ground: none;
    --die-edge: none;

    display: grid;
    place-items: center;
    min-width: 0;
    height: var(--key);
    font-size: calc(var(--key) * 0.9);
  }

  /* In a layer of its own, a die dims under the finger without a layout or a paint. */
  button :global(.die) {
    will-change: opacity;
    /* A change to or from exactly 1 would have Chromium sort all its layers again. */
    opacity: 0.999;
  }

  button:active :global(.die) {
    opacity: 0.4;
  }
</style>
