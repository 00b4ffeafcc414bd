<script lang="ts">
  import { positionsOf, type Face } from '$lib/scoring/dice';
  import { facesText } from '$lib/words/scoring';
  import t from '$messages/common';
  import Die from './Die.svelte';

  interface Props {
    faces: Face[];
    /** Where given, the other dice fade. */
    kept?: Face[];
    size?: string;
  }

  const { faces, kept, size = '1.4em' }: Props = $props();
  const bright = $derived(positionsOf(faces, kept ?? faces));
</script>

<span
  class="dice"
  role="img"
  aria-label={t.dice({ faces: facesText(faces) })}
  style:font-size={size}
>
  {#each faces as face, position (position)}
    <span class={{ faded: !bright.includes(position) }}><Die {face} /></span>
  {/each}
</span>

<style>
  .dice {
    display: inline-flex;
    flex-wrap: wrap;
    gap: 0.14em;
    vertical-align: middle;
  }

  .faded {
    opacity: 0.55;
    scale: 0.8;
  }
</style>
