<script lang="ts">
  import EventScreen from '$lib/ui/events/organizer/EventScreen.svelte';
</script>

<EventScreen />
