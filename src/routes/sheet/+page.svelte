<script lang="ts">
  import GameLoader from '$lib/ui/shell/GameLoader.svelte';
  import SheetScreen from '$lib/ui/sheet/SheetScreen.svelte';
</script>

<GameLoader>
  {#snippet children(active)}<SheetScreen {active} />{/snippet}
</GameLoader>
