<script lang="ts">
  import type { ComponentProps, Snippet } from 'svelte';
  import type { HTMLAnchorAttributes, HTMLButtonAttributes } from 'svelte/elements';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import RowText from './RowText.svelte';

  /** One row of a `.list`. With an `href` it is a link, and otherwise a button. */
  interface Props
    extends
      ComponentProps<typeof RowText>,
      Omit<HTMLAnchorAttributes & HTMLButtonAttributes, 'title'> {
    /** It does something at once, and so has no chevron. */
    acts?: boolean;
    /** A figure or a word, before the chevron. */
    children?: Snippet;
  }

  const { title, detail, icon, acts = false, children, ...attributes }: Props = $props();
</script>

<svelte:element
  this={attributes.href ? 'a' : 'button'}
  type={attributes.href ? undefined : 'button'}
  {...attributes}
  class={['item', attributes.class]}
>
  <RowText {title} {detail} {icon} />
  {@render children?.()}
  {#if !acts}<ChevronRight />{/if}
</svelte:element>
