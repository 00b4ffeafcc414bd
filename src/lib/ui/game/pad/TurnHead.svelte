<script lang="ts">
  import { figure } from '$lib/words/figures';
  import t from '$messages/pad';
  import type { Pad } from './pad.svelte';

  const AMOUNTS_SHOWN = 3;

  const { pad, name }: { pad: Pad; name: string } = $props();
  const { view, previous, otherKeeps } = $derived(pad.source);
  const { turn, points, isTyped } = $derived(view);
  const amounts = $derived.by(() => {
    const { inherited, typed } = turn;
    if (inherited && !isTyped) return [inherited.points, points - inherited.points].map(figure);
    const earlier = inherited ? [inherited.points, ...turn.amounts] : turn.amounts;
    return [...earlier.map(figure), typed && figure(Number(typed))];
  });
  const sum = $derived(
    (amounts.length > AMOUNTS_SHOWN ? ['…', ...amounts.slice(1 - AMOUNTS_SHOWN)] : amounts).join(
      ' + ',
    ),
  );
</script>

<div class="head">
  <div class="who">
    <h2>{t.turnOf({ name })}</h2>
    {#if amounts.length > 1}<p class="sum">{sum}</p>{/if}
  </div>
  {#if previous && !isTyped}
    <button aria-pressed={pad.revisited !== null} onclick={() => pad.toggleRevisit()}>
      {otherKeeps.length > 0 ? t.reallyKept : t.changeKeep}
    </button>
  {/if}
  <p class="points"><span class="spoken">{t.thisTurn}</span> {figure(points)}</p>
</div>

<style>
  .head {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    min-height: var(--row);
  }

  .who {
    flex: 1;
    min-width: 0;
  }

  h2 {
    font-size: clamp(max(17px, var(--caption)), var(--row) * 0.42, 26px);
    line-height: 1.1;
    overflow-wrap: anywhere;
  }

  .sum {
    color: var(--gold);
    font-size: max(var(--caption), var(--row) * 0.36);
    font-weight: 700;
    line-height: 1.2;
    white-space: nowrap;
  }

  .points {
    position: relative;
    font-size: min(var(--row) * 0.86, 10.5vw);
    font-weight: 800;
    letter-spacing: -0.03em;
    line-height: 1;
  }

  button {
    flex: none;
    width: min-content;
    min-width: var(--target);
    min-height: var(--target);
    padding: 0 0.4em;
    border-radius: var(--radius);
    color: var(--muted);
    font-size: var(--status-size);
    line-height: 1.1;
    text-decoration: underline;
  }

  [aria-pressed='true'] {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
