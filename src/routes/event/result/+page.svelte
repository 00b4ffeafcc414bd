<script lang="ts">
  import ResultScreen from '$lib/ui/events/organizer/ResultScreen.svelte';
</script>

<ResultScreen />
