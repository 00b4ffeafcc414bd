<script lang="ts">
  import SharedScreen from '$lib/ui/library/send/SharedScreen.svelte';
</script>

<SharedScreen />
