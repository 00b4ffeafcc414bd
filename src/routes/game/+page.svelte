<script lang="ts">
  import { onDestroy } from 'svelte';
  import { Watching } from '$lib/live';
  import { holdKeys, releaseKeys } from '$lib/ui/input/early-keys';
  import PlayScreen from '$lib/ui/play/PlayScreen.svelte';
  import GameLoader from '$lib/ui/shell/GameLoader.svelte';

  holdKeys();
  onDestroy(releaseKeys);
</script>

<GameLoader onunopened={releaseKeys}>
  {#snippet children(active)}
    {#if active.sharing?.mayAct === false}<Watching {active} />{:else}<PlayScreen {active} />{/if}
  {/snippet}
</GameLoader>
