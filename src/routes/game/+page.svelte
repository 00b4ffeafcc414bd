<script lang="ts">
  import { onDestroy } from 'svelte';
  import { holdKeys, releaseKeys } from '$lib/ui/input/early-keys';
  import { sharing } from '$lib/ui/live/sharing.svelte';
  import PlayScreen from '$lib/ui/play/PlayScreen.svelte';
  import GameLoader from '$lib/ui/shell/GameLoader.svelte';

  holdKeys();
  onDestroy(releaseKeys);
</script>

<GameLoader onunopened={releaseKeys}>
  {#snippet children(
    live,
  )}{#if sharing.parts && live.sharers?.mayAct === false}<sharing.parts.WatchScreen
        {live}
      />{:else}<PlayScreen {live} />{/if}{/snippet}
</GameLoader>
