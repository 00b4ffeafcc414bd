<script lang="ts">
  import PlayersScreen from '$lib/ui/library/players/PlayersScreen.svelte';
</script>

<PlayersScreen />
