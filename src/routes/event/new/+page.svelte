<script lang="ts">
  import NewEventScreen from '$lib/ui/events/setup/NewEventScreen.svelte';
</script>

<NewEventScreen />
