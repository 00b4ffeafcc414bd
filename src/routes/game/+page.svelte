<script lang="ts">
  import { onDestroy } from 'svelte';
  import { holdKeys, releaseKeys } from '$lib/ui/input/early-keys';
  import PlayScreen from '$lib/ui/play/PlayScreen.svelte';
  import GameLoader from '$lib/ui/shell/GameLoader.svelte';

  holdKeys();
  onDestroy(releaseKeys);
</script>

<GameLoader onunopened={releaseKeys}>
  {#snippet children(live)}<PlayScreen {live} />{/snippet}
</GameLoader>
