<script lang="ts">
  import { counted } from '$lib/rules/text';

  const { streak }: { streak: number } = $props();
</script>

{#if streak > 0}
  <b role="img" aria-label="{counted(streak, 'farkle')} in a row">
    {streak > 2 ? `F×${streak}` : 'F'.repeat(streak)}
  </b>
{/if}

<style>
  b {
    flex: none;
    padding: 0 0.2em;
    border-radius: 0.25em;
    background: var(--red);
    color: #fff;
    font-size: 0.85em;
  }
</style>
