<script lang="ts">
  import SettingsScreen from '$lib/ui/app/settings/SettingsScreen.svelte';
</script>

<SettingsScreen />
