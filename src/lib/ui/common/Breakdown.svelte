<script lang="ts">
  import { figure } from '$lib/rules/text';
  import type { Keep } from '$lib/scoring/keeps';
  import { combinationName } from '$lib/scoring/wording';

  const { keep }: { keep: Keep } = $props();
</script>

{#each keep.parts as part, index (index)}{index > 0 ? ' + ' : ''}<span>
    {combinationName(part)} <b>{figure(part.points)}</b>
  </span>{/each}

<style>
  span {
    white-space: nowrap;
  }

  b {
    padding: 0 0.3em;
    border-radius: 0.3em;
    background: var(--raised);
    color: var(--ink);
  }
</style>
