<script lang="ts">
  import type { Standing } from '$lib/game/standings';
  import { counted, figure } from '$lib/rules/text';

  const { standing }: { standing: Standing } = $props();
  const { streak, away, isIn, stage, needs } = $derived(standing);
</script>

{#if streak > 0}
  <b role="img" aria-label="{counted(streak, 'farkle')} in a row">
    {streak > 3 ? `F×${streak}` : 'F'.repeat(streak)}
  </b>
{/if}
{#if away}
  <span>left</span>
{:else if stage === 'finished'}
  <span>finished</span>
{:else}
  {#if !isIn}<span>not in</span>{/if}
  {#if needs !== null}<span>
      {needs > 0 ? `needs ${figure(needs)}` : stage === 'up' ? 'ahead' : 'ahead, to play'}
    </span>{/if}
{/if}

<style>
  b {
    padding: 0 0.25em;
    border-radius: 0.25em;
    background: var(--red);
    color: #fff;
  }
</style>
