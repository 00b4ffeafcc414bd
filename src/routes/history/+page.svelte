<script lang="ts">
  import HistoryScreen from '$lib/ui/history/HistoryScreen.svelte';
</script>

<HistoryScreen />
