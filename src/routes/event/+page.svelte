<script lang="ts">
  import EventLoader from '$lib/ui/events/EventLoader.svelte';
  import EventScreen from '$lib/ui/events/organizer/EventScreen.svelte';
</script>

<EventLoader>
  {#snippet children(event)}<EventScreen {event} />{/snippet}
</EventLoader>
