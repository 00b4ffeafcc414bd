<script lang="ts">
  import { onDestroy } from 'svelte';
  import { holdKeys, releaseKeys } from '$lib/ui/play/early-keys';
  import PlayScreen from '$lib/ui/play/PlayScreen.svelte';
  import GameLoader from '$lib/ui/shell/GameLoader.svelte';

  holdKeys();
  onDestroy(releaseKeys);
</script>

<GameLoader>
  {#snippet children(live)}<PlayScreen {live} />{/snippet}
</GameLoader>
