<script lang="ts">
  import RefereeScreen from '$lib/ui/rules/referee/RefereeScreen.svelte';
</script>

<RefereeScreen />
