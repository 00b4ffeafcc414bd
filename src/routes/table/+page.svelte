<script lang="ts">
  import GameLoader from '$lib/ui/shell/GameLoader.svelte';
  import TableScreen from '$lib/ui/table/TableScreen.svelte';
</script>

<GameLoader>
  {#snippet children(live)}<TableScreen {live} />{/snippet}
</GameLoader>
