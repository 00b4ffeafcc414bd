<script lang="ts">
  import HistoryScreen, { type ListPosition } from '$lib/ui/library/history/HistoryScreen.svelte';
  import type { Snapshot } from './$types';

  let screen: HistoryScreen;

  // The games are read after the page opens, too late for the router's own scrolling.
  export const snapshot: Snapshot<ListPosition> = {
    capture: () => screen.position(),
    restore: (position) => screen.returnTo(position),
  };
</script>

<HistoryScreen bind:this={screen} />
