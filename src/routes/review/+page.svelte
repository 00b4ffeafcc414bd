<script lang="ts">
  import GameLoader from '$lib/ui/shell/GameLoader.svelte';
  import ReviewScreen from '$lib/ui/review/ReviewScreen.svelte';
</script>

<GameLoader>
  {#snippet children(active)}<ReviewScreen {active} />{/snippet}
</GameLoader>
