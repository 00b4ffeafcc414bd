<script lang="ts">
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

<ul class="stack">
  {#each keeps as keep (keep.faces.join())}
    <li>
      <button
        class="button"
        aria-label={t.keepParts({ keep: keepLabel(keep), parts: breakdownText(keep) })}
        aria-pressed={sameFaces(keep.faces, claimed)}
        onclick={() => onchoose(keep)}
      >
        <Dice faces={keep.faces} />
        <b>{figure(keep.points)}</b>
        <small>{breakdownText(keep)}</small>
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
