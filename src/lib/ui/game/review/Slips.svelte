<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { Slip } from '$lib/advice/review/slips';
  import type { Player } from '$lib/game/record/record';
  import type { GameState } from '$lib/game/replay/state';
  import t from '$messages/coach';
  import turn from '$messages/turn';
  import Fold from '$lib/ui/kit/controls/Fold.svelte';
  import SlipText from './SlipText.svelte';

  const SHOWN = 3;
  const MOST = 12;

  interface Props {
    state: GameState;
    slips: { player: Player; slip: Slip }[];
    onopen: (seq: number) => void;
  }

  const { state, slips, onopen }: Props = $props();
  const more = $derived(slips.slice(SHOWN, MOST));
  const roundOf = (seq: number): number => state.lines.find((line) => line.seq === seq)?.round ?? 0;
</script>

{#snippet rows(shown: Props['slips'])}
  {#each shown as { player, slip } (slip)}
    <button class="item" onclick={() => onopen(slip.seq)}>
      <span class="grow">
        <b>{turn.title({ name: player.name, round: roundOf(slip.seq) })}</b>
        <SlipText {slip} />
      </span>
      <ChevronRight />
    </button>
  {/each}
{/snippet}

<div class="list">
  {@render rows(slips.slice(0, SHOWN))}
  {#if more.length > 0}<Fold title={t.more({ count: more.length })}>{@render rows(more)}</Fold>{/if}
</div>

<style>
  .item {
    padding-block: var(--space-3);
  }

  .grow {
    display: grid;
    gap: var(--space-1);
    overflow-wrap: anywhere;
  }
</style>
