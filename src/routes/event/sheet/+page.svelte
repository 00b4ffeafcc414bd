<script lang="ts">
  import EventLoader from '$lib/ui/events/EventLoader.svelte';
  import ReportedSheet from '$lib/ui/events/organizer/ReportedSheet.svelte';
</script>

<EventLoader>
  {#snippet children(event)}<ReportedSheet {event} />{/snippet}
</EventLoader>
