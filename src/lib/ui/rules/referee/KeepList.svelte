<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { sameFaces, type Face } from '$lib/scoring/dice';
  import type { Keep } from '$lib/scoring/keeps';
  import { figure } from '$lib/words/figures';
  import { breakdownText, keepLabel } from '$lib/words/scoring';
  import t from '$messages/referee';
  import Dice from '$lib/ui/kit/dice/Dice.svelte';

  const {
    keeps,
    claimed,
    onchoose,
  }: { keeps: Keep[]; claimed: Face[]; onchoose: (keep: Keep) => void } = $props();
</script>

{#if keeps.length > 0}
  <h2>{t.everyKeep}</h2>
  <ul class="list">
    {#each keeps as keep (keep.faces.join())}
      {const isChosen = $derived(sameFaces(keep.faces, claimed))}
      <li>
        <button
          class="item"
          aria-label={t.keepParts({ keep: keepLabel(keep), parts: breakdownText(keep) })}
          aria-pressed={isChosen}
          onclick={() => onchoose(keep)}
        >
          <span class="grow">
            <Dice faces={keep.faces} />
            <small class="muted">{breakdownText(keep)}</small>
          </span>
          {#if isChosen}<Check />{/if}
          <b>{figure(keep.points)}</b>
        </button>
      </li>
    {/each}
  </ul>
{/if}

<style>
  h2 {
    font-size: var(--text-body);
  }

  .grow {
    display: grid;
    gap: var(--space-1);
  }

  b {
    font-size: var(--text-lead);
  }
</style>
