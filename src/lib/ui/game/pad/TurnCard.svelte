<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { TurnView } from '$lib/game/turn/view';
  import { figure } from '$lib/words/figures';
  import t from '$messages/pad';
  import Dot from '$lib/ui/kit/controls/Dot.svelte';
  import { headlineNeed, type Stakes } from './stakes';

  const AMOUNTS_SHOWN = 3;

  /** The card that a turn is shown on, headed by who is up and the figure that matters. */
  interface Props {
    name: string;
    colour?: number;
    view: TurnView;
    stakes: Stakes;
    /** Between the name and the figure. */
    aside?: Snippet;
    children: Snippet;
  }

  const { name, colour, view, stakes, aside, children }: Props = $props();
  const need = $derived(headlineNeed(view, stakes));
  const detail = $derived.by(() => {
    const { turn, isTyped } = view;
    if (need && stakes.onlyTies) return t.toTie;
    if (need) return stakes.leader ? t.toPass({ name: stakes.leader }) : t.toLead;
    const earlier = turn.inherited ? [turn.inherited.points, ...turn.amounts] : turn.amounts;
    if (!isTyped || earlier.length === 0) return null;
    const terms = [...earlier.map(figure), turn.typed && figure(Number(turn.typed))];
    const shown = terms.length > AMOUNTS_SHOWN ? ['…', ...terms.slice(1 - AMOUNTS_SHOWN)] : terms;
    return shown.join(' + ');
  });
</script>

<section class="turn paper" aria-label={t.turn}>
  <div class="head">
    {#if colour !== undefined}<Dot {colour} />{/if}
    <div class="grow">
      <h2>
        <span class="spoken">{t.turnOf({ name })}</span>
        <bdi aria-hidden="true">{need ? t.needs({ name }) : name}</bdi>
      </h2>
      {#if detail}<small class="clip">{detail}</small>{/if}
    </div>
    {@render aside?.()}
    <p class={['figure', { nothing: !need && view.points === 0 }]}>
      <span class="spoken">{need ? t.stillNeeded : t.thisTurn}</span>
      <span data-testid={need ? 'turn-need' : undefined}>{figure(need || view.points)}</span>
    </p>
  </div>
  {@render children()}
</section>

<style>
  /* The dice and the keeps are as high as two rows of keys, which take their room when points are typed. */
  .turn {
    --two-keys: calc(2 * (var(--key) + var(--gap)));
    --keeps-height: max(44px, var(--two-keys) * 0.44);
    --places-height: calc(var(--two-keys) - var(--keeps-height));
    --die-size: min(var(--places-height) * 0.8, 15.2cqw - 4px);

    position: relative;
    padding: calc(var(--gap) - 1px) var(--space-3) 0;
    border-radius: var(--card-radius);
    box-shadow: 0 4px 12px #0004;
    container-type: inline-size;
  }

  .head {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-height: calc(var(--text-hero) + 2px);
    padding-inline: 2px;
    font-size: var(--text-title);
  }

  h2,
  small {
    display: block;
    line-height: 1.05;
  }

  h2 {
    overflow-wrap: anywhere;
  }

  small {
    color: var(--muted);
    line-height: 1.2;
  }

  .figure {
    font-size: var(--text-hero);
    font-weight: 800;
    line-height: 1;
  }

  .nothing {
    color: var(--edge);
  }
</style>
