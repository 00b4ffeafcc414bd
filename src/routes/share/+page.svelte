<script lang="ts">
  import GameLoader from '$lib/ui/game/session/GameLoader.svelte';
  import ShareScreen from '$lib/ui/library/send/ShareScreen.svelte';
</script>

<GameLoader>
  {#snippet children(active)}<ShareScreen {active} />{/snippet}
</GameLoader>
