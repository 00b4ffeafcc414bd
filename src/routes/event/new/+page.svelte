<script lang="ts">
  import NewEventScreen from '$lib/events/ui/setup/NewEventScreen.svelte';
</script>

<NewEventScreen />
