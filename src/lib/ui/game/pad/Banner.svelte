<script lang="ts">
  import type { Face } from '$lib/scoring/dice';
  import Dice from '$lib/ui/kit/dice/Dice.svelte';

  /** A line of news in the turn's card, with any dice that it is about. */
  interface Props {
    text: string;
    faces?: Face[];
    isQuiet?: boolean;
  }

  const { text, faces = [], isQuiet = false }: Props = $props();
</script>

<p class={['banner', { loud: !isQuiet }]}>
  <span>{text}</span>
  {#if faces.length > 0}<Dice {faces} size="var(--banner-die, calc(18 * var(--unit)))" />{/if}
</p>

<style>
  .banner {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    align-content: center;
    gap: 2px var(--space-2);
    padding-inline: 2px;
    color: var(--muted);
    font-size: var(--text-small);
    line-height: 1.1;
    overflow-wrap: anywhere;
  }

  .loud {
    justify-content: center;
    min-height: calc(var(--keeps-height) - var(--space-3));
    padding-inline: var(--space-2);
    border-radius: var(--space-3);
    background: var(--chosen);
    color: var(--ink);
    font-size: var(--text-label);
    font-weight: 700;
    text-align: center;
    animation: arrive 0.4s cubic-bezier(0.2, 1.4, 0.4, 1);
  }

  @keyframes arrive {
    from {
      scale: 0.85;
    }
  }
</style>
