<script lang="ts">
  import type { Component } from 'svelte';

  /** How a row of a list begins: an icon, a title, and a quieter line under that. */
  const {
    title,
    detail,
    icon: Icon,
  }: { title: string; detail?: string | null; icon?: Component } = $props();
</script>

{#if Icon}<Icon />{/if}
<span class="grow">
  <span>{title}</span>
  {#if detail}<small>{detail}</small>{/if}
</span>

<style>
  small {
    display: block;
    color: var(--muted);
    font-weight: 500;
  }
</style>
