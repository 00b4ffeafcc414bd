<script lang="ts">
  import type { RichText } from '$lib/words/messages';
  import Drawn from '../dice/Drawn.svelte';

  /** `testid` goes on the figure that the sentence marks. */
  const { text, testid }: { text: RichText; testid?: string } = $props();
</script>

{#each text as part, index (index)}{#if typeof part === 'string'}<Drawn text={part} />{:else}<b
      data-testid={part.tag === 'mark' ? testid : undefined}
    >
      {part.text}
    </b>{/if}{/each}
