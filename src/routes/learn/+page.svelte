<script lang="ts">
  import LearnScreen from '$lib/ui/learn/LearnScreen.svelte';
</script>

<LearnScreen />
