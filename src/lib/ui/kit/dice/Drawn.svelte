<script lang="ts">
  import { facesText, splitDrawn } from '$lib/words/scoring';
  import Die from './Die.svelte';

  /** A sentence whose dice are drawn. */
  const { text }: { text: string } = $props();
</script>

{#each splitDrawn(text) as part, index (index)}{#if typeof part === 'string'}{part}{:else}<span
      class="drawn"
    >
      <span class="spoken">{facesText(part)}</span>{#each part as face, position (position)}<Die
          {face}
        />{/each}
    </span>{/if}{/each}

<style>
  .drawn {
    position: relative;
    display: inline-flex;
    gap: 3px;
    margin-inline: 1px;
    font-size: max(1.15em, 14px);
    vertical-align: -0.18em;
  }
</style>
