<script lang="ts">
  import GameLoader from '$lib/ui/shell/GameLoader.svelte';
  import DisplayScreen from '$lib/ui/display/DisplayScreen.svelte';
</script>

<GameLoader>
  {#snippet children(live)}<DisplayScreen {live} />{/snippet}
</GameLoader>
