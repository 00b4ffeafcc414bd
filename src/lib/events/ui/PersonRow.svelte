<script lang="ts">
  import type { HTMLLiAttributes } from 'svelte/elements';

  /** One person's line in an event's lists. It grows for a long name, which is never cut. */
  const { children, ...attributes }: HTMLLiAttributes = $props();
</script>

<li {...attributes}>{@render children?.()}</li>

<style>
  li {
    display: flex;
    align-items: center;
    gap: 0.5em;
    padding-block: var(--row-padding, 0.5em);
    border-top: 1px solid var(--line);
    line-height: 1.15;
    overflow-wrap: anywhere;
    break-inside: avoid;
  }

  li > :global(:not(bdi)) {
    flex: none;
  }
</style>
