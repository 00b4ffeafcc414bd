<script lang="ts">
  import { onDestroy } from 'svelte';
  import { Watching } from '$lib/sharing';
  import { holdKeys, releaseKeys } from '$lib/ui/kit/input/early-keys';
  import PlayScreen from '$lib/ui/game/play/PlayScreen.svelte';
  import GameLoader from '$lib/ui/game/session/GameLoader.svelte';

  holdKeys();
  onDestroy(releaseKeys);
</script>

<GameLoader onunopened={releaseKeys}>
  {#snippet children(active)}
    {#if active.sharing?.mayAct === false}<Watching {active} />{:else}<PlayScreen {active} />{/if}
  {/snippet}
</GameLoader>
