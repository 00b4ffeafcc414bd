<script lang="ts">
  import GameLoader from '$lib/ui/game/session/GameLoader.svelte';
  import ReviewScreen from '$lib/ui/game/review/ReviewScreen.svelte';
</script>

<GameLoader>
  {#snippet children(active)}<ReviewScreen {active} />{/snippet}
</GameLoader>
