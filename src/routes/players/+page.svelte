<script lang="ts">
  import PlayersScreen from '$lib/ui/players/PlayersScreen.svelte';
</script>

<PlayersScreen />
