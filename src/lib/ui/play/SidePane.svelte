<script lang="ts">
  import type { GameState } from '$lib/game/replay/state';

  const { id, state }: { id: string; state: GameState } = $props();
  const isBegun = $derived(state.lines.length > 0);
</script>

<section aria-label="Scoresheet">
  {#if isBegun}
    {#await import('../sheet/SideSheet.svelte') then { default: SideSheet }}
      <SideSheet {id} {state} />
    {:catch}
      <p class="card muted">The scoresheet did not load. Play goes on.</p>
    {/await}
  {:else}
    <p class="card muted">The scoresheet fills in here as turns end.</p>
  {/if}
</section>

<style>
  section {
    --sheet-height: 100%;

    padding: 1rem;
    contain: strict;
  }

  p.card {
    height: 100%;
    padding-top: 12px;
    background-image: repeating-linear-gradient(transparent 0 44px, var(--line) 44px 45px);
  }
</style>
