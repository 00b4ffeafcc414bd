<script lang="ts" module>
  connectEarly();
</script>

<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { connectEarly } from '$lib/storage/database/database';
  import Notices from '$lib/ui/shell/Notices.svelte';
  import { updates } from '$lib/ui/shell/updates.svelte';

  import '$lib/ui/styles/theme.css';
  import '$lib/ui/styles/base.css';
  import '$lib/ui/styles/controls.css';

  const { children }: { children: Snippet } = $props();

  onMount(() => updates.start());
</script>

<div>
  <Notices />
  {@render children()}
</div>

<style>
  div {
    display: flex;
    flex-direction: column;
    min-height: 100dvh;
  }

  @media print {
    div {
      display: block;
      min-height: 0;
    }
  }
</style>
