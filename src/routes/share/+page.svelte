<script lang="ts">
  import GameLoader from '$lib/ui/shell/GameLoader.svelte';
  import ShareScreen from '$lib/ui/share/ShareScreen.svelte';
</script>

<GameLoader>
  {#snippet children(active)}<ShareScreen {active} />{/snippet}
</GameLoader>
