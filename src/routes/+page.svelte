<script lang="ts">
  import HomeScreen from '$lib/ui/home/HomeScreen.svelte';
</script>

<HomeScreen />
