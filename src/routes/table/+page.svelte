<script lang="ts">
  import GameLoader from '$lib/ui/shell/GameLoader.svelte';
  import TableScreen from '$lib/ui/table/TableScreen.svelte';
</script>

<GameLoader>
  {#snippet children(active)}<TableScreen {active} />{/snippet}
</GameLoader>
