<script lang="ts">
  import type { ComponentProps, Snippet } from 'svelte';
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import RowText from './RowText.svelte';

  /** A row of a `.list` that opens where it is. */
  interface Props extends ComponentProps<typeof RowText> {
    open?: boolean;
    children: Snippet;
  }

  let { open = $bindable(false), children, ...text }: Props = $props();
</script>

<details bind:open>
  <summary class="item"><RowText {...text} /><ChevronDown class="turns" /></summary>
  <div class="stack">{@render children()}</div>
</details>

<style>
  summary {
    cursor: pointer;
  }

  summary::-webkit-details-marker {
    display: none;
  }

  [open] > summary > :global(.turns) {
    rotate: 180deg;
  }

  .stack {
    padding-bottom: var(--space-4);
  }
</style>
