<script lang="ts">
  import SharedScreen from '$lib/ui/share/SharedScreen.svelte';
</script>

<SharedScreen />
