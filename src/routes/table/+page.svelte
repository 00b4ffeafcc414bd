<script lang="ts">
  import GameLoader from '$lib/ui/game/session/GameLoader.svelte';
  import TableScreen from '$lib/ui/game/seats/TableScreen.svelte';
</script>

<GameLoader>
  {#snippet children(active)}<TableScreen {active} />{/snippet}
</GameLoader>
