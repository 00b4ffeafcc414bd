<script lang="ts">
  import { untrack } from 'svelte';
  import { goto } from '$app/navigation';
  import { boardAddress } from '../links';
  import { Watching } from './watching.svelte';

  /** Opens the board of the event that has this code, if one answers. */
  const { code }: { code: string } = $props();
  const watching = new Watching(untrack(() => code));
  const isFound = $derived(watching.board !== null);

  $effect(() => {
    if (isFound) void goto(boardAddress(code), { replaceState: true });
  });
</script>
