<script lang="ts">
  import type { TurnView } from '$lib/game/turn/view';
  import { figure } from '$lib/words/figures';
  import t from '$messages/pad';
  import Dice from '$lib/ui/kit/dice/Dice.svelte';

  const EARLIER_THROWS = 3;

  /** The turn in progress, for those who only watch it. */
  const { name, view }: { name: string; view: TurnView } = $props();
  const { turn, points, isTyped } = $derived(view);
  const earlier = $derived(
    turn.throws.slice(-EARLIER_THROWS).filter(({ faces }) => faces.length > 0),
  );
</script>

<h2>{t.turnOf({ name })}</h2>
<p>{figure(points)}</p>
{#if !isTyped}
  {#each earlier as { faces, keep }, index (index)}<Dice
      {faces}
      kept={keep?.faces ?? []}
      size="1.2em"
    />{/each}
  {#if turn.faces.length > 0}
    <Dice
      faces={turn.faces}
      kept={turn.selection.map((position) => turn.faces[position])}
      size="1.9em"
    />
  {/if}
{/if}

<style>
  h2 {
    font-size: 1.4em;
  }

  p {
    font-size: var(--points-size, 2em);
    font-weight: 800;
    line-height: 1;
  }
</style>
