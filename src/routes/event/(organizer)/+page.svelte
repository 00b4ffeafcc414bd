<script lang="ts">
  import EventScreen from '$lib/events/ui/organizer/EventScreen.svelte';
</script>

<EventScreen />
