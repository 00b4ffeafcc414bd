<script lang="ts">
  import GameLoader from '$lib/ui/game/session/GameLoader.svelte';
  import DisplayScreen from '$lib/ui/game/display/DisplayScreen.svelte';
</script>

<GameLoader>
  {#snippet children(active)}<DisplayScreen {active} />{/snippet}
</GameLoader>
