<script lang="ts">
  import { goto } from '$app/navigation';
  import type { GameState } from '$lib/game/replay/state';
  import { afterPaint } from '$lib/util/after-paint';
  import { turnAddress } from '$lib/ui/kit/navigation/addresses';
  import SheetTable from './SheetTable.svelte';

  /** Drawing more than this after each turn could hold up the next tap. */
  const CELLS = 96;

  const { id, state: current }: { id: string; state: GameState } = $props();
  // The sheet follows a frame behind, so that it never delays the pad's answer to a tap.
  let shown = $state.raw<GameState | null>(null);

  $effect(() => {
    const next = current;
    void afterPaint().then(() => (shown = next));
  });
</script>

{#if shown}
  <SheetTable
    state={shown}
    rounds={Math.ceil(CELLS / shown.players.length)}
    ruledTo={12}
    onopen={(seq) => goto(turnAddress(id, seq))}
  />
{/if}
