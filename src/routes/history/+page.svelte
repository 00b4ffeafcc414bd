<script lang="ts">
  import HistoryScreen from '$lib/ui/library/history/HistoryScreen.svelte';
</script>

<HistoryScreen />
