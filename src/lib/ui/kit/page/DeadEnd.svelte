<script lang="ts">
  import t from '$messages/shell';
  import type { Snippet } from 'svelte';
  import { address } from '../navigation/addresses';
  import Empty from './Empty.svelte';
  import Page from './Page.svelte';

  const {
    title,
    heading,
    text,
    children,
  }: { title: string; heading: string; text: string; children?: Snippet } = $props();
</script>

<Page {title}>
  <Empty {heading} {text}>
    {@render children?.()}
    <a class={['button', { primary: !children }]} href={address('/history')}>{t.allGames}</a>
    <a class="button" href={address('/new')}>{t.newGame}</a>
  </Empty>
</Page>
