<script lang="ts">
  import { page } from '$app/state';
  import EditorScreen from '$lib/ui/editor/EditorScreen.svelte';
  import GameLoader from '$lib/ui/shell/GameLoader.svelte';
</script>

{#if page.url.searchParams.has('id')}
  <GameLoader>
    {#snippet children(active)}<EditorScreen {active} />{/snippet}
  </GameLoader>
{:else}
  <EditorScreen />
{/if}
