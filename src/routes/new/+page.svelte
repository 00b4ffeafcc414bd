<script lang="ts">
  import SetupScreen from '$lib/ui/library/setup/SetupScreen.svelte';
</script>

<SetupScreen />
