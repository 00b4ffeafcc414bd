<script lang="ts">
  import CardScreen from '$lib/events/ui/card/CardScreen.svelte';
</script>

<CardScreen />
