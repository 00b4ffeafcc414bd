<script lang="ts">
  import EventLoader from '$lib/ui/events/EventLoader.svelte';
  import PrintScreen from '$lib/ui/events/print/PrintScreen.svelte';
</script>

<EventLoader>
  {#snippet children(event)}<PrintScreen {event} />{/snippet}
</EventLoader>
