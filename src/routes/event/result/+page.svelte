<script lang="ts">
  import ResultScreen from '$lib/events/ui/organizer/ResultScreen.svelte';
</script>

<ResultScreen />
