<script lang="ts">
  import type { Snippet } from 'svelte';
  import EventLoader from '$lib/events/ui/EventLoader.svelte';

  /** The tables go on reporting over one connection while the organizer prints or reads a sheet. */
  const { children }: { children: Snippet } = $props();
</script>

<EventLoader>{@render children()}</EventLoader>
