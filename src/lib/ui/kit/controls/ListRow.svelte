<script lang="ts">
  import type { Component, Snippet } from 'svelte';
  import type { HTMLAnchorAttributes, HTMLButtonAttributes } from 'svelte/elements';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';

  /** One row of a `.list`. With an `href` it is a link, and otherwise a button. */
  interface Props extends Omit<HTMLAnchorAttributes & HTMLButtonAttributes, 'title'> {
    title: string;
    detail?: string | null;
    icon?: Component;
    /** It ends or removes something, and so leads nowhere. */
    isDrastic?: boolean;
    /** A figure or a word, before the chevron. */
    children?: Snippet;
  }

  const { title, detail, icon: Icon, isDrastic = false, children, ...attributes }: Props = $props();
</script>

<svelte:element
  this={attributes.href ? 'a' : 'button'}
  type={attributes.href ? undefined : 'button'}
  class="item"
  {...attributes}
>
  {#if Icon}<Icon />{/if}
  <span class="grow">
    <span class={{ drastic: isDrastic }}>{title}</span>
    {#if detail}<small>{detail}</small>{/if}
  </span>
  {@render children?.()}
  {#if !isDrastic}<ChevronRight />{/if}
</svelte:element>

<style>
  small {
    display: block;
    color: var(--muted);
  }

  .drastic {
    color: var(--bad);
  }
</style>
