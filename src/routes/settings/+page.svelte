<script lang="ts">
  import SettingsScreen from '$lib/ui/settings/SettingsScreen.svelte';
</script>

<SettingsScreen />
