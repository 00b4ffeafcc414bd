<script lang="ts">
  import { figure } from '$lib/rules/text';
  import { sameFaces, type Face } from '$lib/scoring/dice';
  import type { Keep } from '$lib/scoring/keeps';
  import { breakdownText, keepLabel } from '$lib/scoring/wording';
  import Breakdown from '../common/Breakdown.svelte';
  import Dice from '../common/Dice.svelte';

  const {
    keeps,
    claimed,
    onchoose,
  }: { keeps: Keep[]; claimed: Face[]; onchoose: (keep: Keep) => void } = $props();
</script>

<ul class="stack">
  {#each keeps as keep (keep.faces.join())}
    <li>
      <button
        class="button"
        aria-label="{keepLabel(keep)}: {breakdownText(keep)}"
        aria-pressed={sameFaces(keep.faces, claimed)}
        onclick={() => onchoose(keep)}
      >
        <Dice faces={keep.faces} />
        <b>{figure(keep.points)}</b>
        <small><Breakdown {keep} /></small>
      </button>
    </li>
  {/each}
</ul>

<style>
  ul {
    gap: 0.4rem;
  }

  button {
    flex-wrap: wrap;
    justify-content: space-between;
    width: 100%;
    padding-block: 0.5rem;
    text-align: left;
  }

  b {
    font-size: 1.2rem;
  }

  small {
    width: 100%;
    font-size: 0.875rem;
    font-weight: 400;
  }
</style>
