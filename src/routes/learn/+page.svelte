<script lang="ts">
  import LearnScreen from '$lib/ui/rules/lesson/LearnScreen.svelte';
</script>

<LearnScreen />
