<script lang="ts">
  import GameLoader from '$lib/ui/game/session/GameLoader.svelte';
  import ReviewWithTurns from '$lib/ui/game/sheet/ReviewWithTurns.svelte';
</script>

<GameLoader>
  {#snippet children(active)}<ReviewWithTurns {active} />{/snippet}
</GameLoader>
