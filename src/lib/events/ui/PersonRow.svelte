<script lang="ts">
  import type { HTMLLiAttributes } from 'svelte/elements';

  /** One player's line in an event's lists. The board sets its height, to fit a page of them. */
  const { children, ...attributes }: HTMLLiAttributes = $props();
</script>

<li {...attributes}>{@render children?.()}</li>

<style>
  li {
    display: flex;
    align-items: center;
    gap: 0.5em;
    height: var(--event-row, 2.1em);
    border-top: 1px solid var(--line);
    break-inside: avoid;
  }
</style>
