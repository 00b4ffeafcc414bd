<script lang="ts">
  import type { Slip } from '$lib/advice/review/slips';
  import { betterText, costText, didText } from '$lib/words/coaching';
  import Dice from '$lib/ui/kit/dice/Dice.svelte';
  import Drawn from '$lib/ui/kit/dice/Drawn.svelte';

  const { slip }: { slip: Slip } = $props();
</script>

<span class="slip">
  {#if slip.faces.length > 0}<Dice faces={slip.faces} kept={slip.taken.keep} />{/if}
  <span><Drawn text={didText(slip)} /></span>
  <b><Drawn text={betterText(slip)} /></b>
  <small class="muted">{costText(slip)}</small>
</span>

<style>
  .slip {
    display: grid;
    gap: var(--space-1);
    font-size: var(--text-label);
  }

  b {
    color: var(--accent);
    font-weight: 600;
  }
</style>
