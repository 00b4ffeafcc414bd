<script lang="ts">
  import { page } from '$app/state';
  import EditorScreen from '$lib/ui/rules/editor/EditorScreen.svelte';
  import GameLoader from '$lib/ui/game/session/GameLoader.svelte';
</script>

{#if page.url.searchParams.has('id')}
  <GameLoader>
    {#snippet children(active)}<EditorScreen {active} />{/snippet}
  </GameLoader>
{:else}
  <EditorScreen />
{/if}
