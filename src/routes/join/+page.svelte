<script lang="ts">
  import JoinScreen from '$lib/ui/live/JoinScreen.svelte';
</script>

<JoinScreen />
