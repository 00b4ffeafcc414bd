<script lang="ts">
  import { goto } from '$app/navigation';
  import type { GameState } from '$lib/game/state';
  import { turnAddress } from '../common/addresses';
  import SheetTable from './SheetTable.svelte';

  const { id, state }: { id: string; state: GameState } = $props();
</script>

<section aria-label="Scoresheet">
  <SheetTable {state} rounds={20} ruledTo={10} onopen={(seq) => goto(turnAddress(id, seq))} />
</section>

<style>
  section {
    --sheet-height: 100%;

    min-height: 0;
    padding: 1rem;
    contain: strict;
  }
</style>
