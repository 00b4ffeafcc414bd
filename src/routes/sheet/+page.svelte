<script lang="ts">
  import GameLoader from '$lib/ui/game/session/GameLoader.svelte';
  import SheetScreen from '$lib/ui/game/sheet/SheetScreen.svelte';
</script>

<GameLoader>
  {#snippet children(active)}<SheetScreen {active} />{/snippet}
</GameLoader>
