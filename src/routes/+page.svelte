<script lang="ts">
  import HomeScreen from '$lib/ui/library/home/HomeScreen.svelte';
</script>

<HomeScreen />
