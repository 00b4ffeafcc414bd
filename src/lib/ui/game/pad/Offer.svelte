<script lang="ts">
  import { FACES } from '$lib/scoring/dice';
  import t from '$messages/offers';
  import type { Pad } from './pad.svelte';

  /** `farkler` played the turn that may have ended on its first throw. */
  const { pad, farkler }: { pad: Pad; farkler: string } = $props();
  const { view, firstThrowCost } = $derived(pad.source);
</script>

<div class="offer">
  {#if firstThrowCost}
    <button class="button" data-once onclick={() => pad.tap({ kind: 'firstThrow' })}>
      {t.firstThrow({ name: farkler, points: firstThrowCost })}
    </button>
  {:else if pad.asksForDice}
    <span>{t.howMany}</span>
    {#each FACES.slice(0, view.conditions.rules.dice) as dice (dice)}
      <button class="button count" aria-label={t.dice({ dice })} onclick={() => pad.takeOver(dice)}>
        {dice}
      </button>
    {/each}
  {:else if view.offer}
    <button class="button stacked" onclick={() => pad.takeOver()}>
      {t.takeOver({ points: view.offer.points, dice: view.offer.dice ?? 0 })}
      <small>{t.orThrow}</small>
    </button>
  {/if}
</div>

<style>
  .offer {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 2px;
    min-width: 0;
  }

  span {
    flex: 1;
    font-size: var(--text-small);
    line-height: 1;
  }

  button {
    flex: 1;
    min-width: 0;
    padding: 0;
    background: var(--chosen);
    font-size: var(--text-label);
  }

  .count {
    flex: 0 1 44px;
  }
</style>
