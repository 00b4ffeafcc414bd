<script lang="ts">
  import GameLoader from '$lib/ui/shell/GameLoader.svelte';
  import DisplayScreen from '$lib/ui/display/DisplayScreen.svelte';
</script>

<GameLoader>
  {#snippet children(active)}<DisplayScreen {active} />{/snippet}
</GameLoader>
