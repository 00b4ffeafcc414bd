<script lang="ts">
  import type { Snippet } from 'svelte';
  import { placesOf } from '$lib/game/turn/places';
  import type { TurnView } from '$lib/game/turn/view';
  import { figure } from '$lib/words/figures';
  import { dotted } from '$lib/words/locale';
  import t from '$messages/pad';
  import { NO_STAKES, headlineNeed, type Stakes } from './stakes';
  import StatusLine from './StatusLine.svelte';
  import { turnStatus, type TurnStatus } from './turn-status';
  import TurnCard from './TurnCard.svelte';
  import TurnPlaces from './TurnPlaces.svelte';

  /** The turn in progress, for those who only watch it. */
  interface Props {
    name: string;
    colour: number;
    view: TurnView;
    stakes?: Stakes;
    news?: Snippet;
  }

  const { name, colour, view, stakes = NO_STAKES, news }: Props = $props();
  const { turn, keep, position, isTyped, isBegun, conditions } = $derived(view);
  const places = $derived(placesOf(conditions.rules, turn));
  const status: TurnStatus = $derived.by(() => {
    const isChasing = headlineNeed(view, stakes) > 0;
    // The rest of what the pad says is for whoever taps it.
    const told = !isTyped && (keep.ok || position.hot) ? turnStatus(view, { isChasing }) : null;
    const parts = [
      told?.tone === 'routine' && places.carried
        ? `${figure(places.carried)} ${told.text}`
        : told?.text,
      !told && isChasing && view.points > 0 && t.status.soFar({ points: view.points }),
      stakes.penalty > 0 && t.status.farkleCosts({ points: stakes.penalty }),
    ];
    return { text: dotted(parts), tone: told?.tone ?? 'plain' };
  });
</script>

<TurnCard {name} {colour} {view} {stakes}>
  <div class={{ unseen: isTyped }}>
    <TurnPlaces
      {places}
      selection={turn.selection}
      free={turn.before.free}
      isHot={keep.ok && position.hot}
    />
  </div>
  <div class="foot">
    {#if !isBegun}{@render news?.()}{/if}
    <StatusLine {status} />
  </div>
</TurnCard>

<style>
  .unseen {
    visibility: hidden;
  }

  /* The dice of a farkle can be read across a room. */
  .foot {
    --banner-die: calc(34 * var(--unit));

    display: grid;
    align-content: center;
    min-height: calc(62 * var(--unit));
    padding-bottom: var(--space-1);
  }
</style>
