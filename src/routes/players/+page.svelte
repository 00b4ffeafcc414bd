<script lang="ts">
  import PlayersScreen from '$lib/ui/history/PlayersScreen.svelte';
</script>

<PlayersScreen />
