<script lang="ts">
  import SetupScreen from '$lib/ui/setup/SetupScreen.svelte';
</script>

<SetupScreen />
