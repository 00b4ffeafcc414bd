<script lang="ts">
  import CardScreen from '$lib/ui/events/table/CardScreen.svelte';
</script>

<CardScreen />
