<script lang="ts">
  import RefereeScreen from '$lib/ui/referee/RefereeScreen.svelte';
</script>

<RefereeScreen />
