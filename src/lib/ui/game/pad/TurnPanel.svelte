<script lang="ts">
  import type { Snippet } from 'svelte';
  import Flame from '@lucide/svelte/icons/flame';
  import { placesOf } from '$lib/game/turn/places';
  import type { Turn } from '$lib/game/turn/turn';
  import { viewOf } from '$lib/game/turn/view';
  import type { Keep } from '$lib/scoring/keeps';
  import { figure } from '$lib/words/figures';
  import common from '$messages/common';
  import t from '$messages/pad';
  import Banner from './Banner.svelte';
  import { keepChoices } from './keep-choices';
  import KeepRow from './KeepRow.svelte';
  import type { Pad } from './pad.svelte';
  import { spokenTurn } from './spoken-turn';
  import { NO_STAKES, headlineNeed, type Stakes } from './stakes';
  import StatusLine from './StatusLine.svelte';
  import { turnStatus, type TurnStatus } from './turn-status';
  import TurnCard from './TurnCard.svelte';
  import TurnPlaces from './TurnPlaces.svelte';

  interface Props {
    pad: Pad;
    /** Who is up, and who played the turn before. */
    player: { name: string; colour?: number };
    lastPlayer?: Props['player'];
    stakes?: Stakes;
    best?: Keep | null;
    /** What just happened, shown until this turn begins. */
    news?: Snippet;
    /** What the house rules offer before the turn begins. */
    offer?: Snippet;
    /** Shown in place of the status line until this turn begins. */
    tip?: string | null;
    /** Beside the status line, or with `isAdviceOpen` in its place. It gets any text that is not routine. */
    advice?: Snippet<[string | null]>;
    isAdviceOpen?: boolean;
    /** Whether the advice is always open, and so has its room kept. */
    isAdviceFixed?: boolean;
  }

  const {
    pad,
    player,
    lastPlayer = player,
    stakes = NO_STAKES,
    best,
    news,
    offer,
    tip,
    advice,
    isAdviceOpen,
    isAdviceFixed,
  }: Props = $props();
  const { view, reopenable, otherKeeps } = $derived(pad.source);
  const { turn, isBegun, conditions } = $derived(view);
  const { revisited, message } = $derived(pad);
  const shown = $derived(revisited?.turn ?? turn);
  const places = $derived(placesOf(conditions.rules, shown));
  const choices = $derived(keepChoices(pad, best));
  const last = $derived(turn.throws.at(-1));
  const isTyping = $derived(pad.showsPoints && !revisited);
  const head = $derived(
    revisited && reopenable
      ? { ...lastPlayer, view: viewOf(conditions, reopenable), stakes: NO_STAKES }
      : { ...player, view, stakes },
  );
  /** The throw during which the groups from before hot dice were asked for. */
  let earlierFor = $state.raw<Turn | null>(null);
  const showsEarlier = $derived(earlierFor === shown);

  const status: TurnStatus = $derived.by(() => {
    if (message) return { text: message, tone: 'problem' };
    if (revisited) return { text: t.status.revisit, tone: 'tip' };
    if (showsEarlier) return { text: t.status.earlier, tone: 'tip' };
    if (pad.holdMessage) return { text: pad.holdMessage, tone: 'tip' };
    if (tip && !isBegun && !isTyping && !pad.isFilmed) return { text: tip, tone: 'tip' };
    const isChasing = headlineNeed(view, stakes) > 0;
    return turnStatus(view, { isTyping, isFilmed: pad.isFilmed, isChasing });
  });
  const hasAdvice = $derived(
    !isTyping && !revisited && !(isAdviceOpen && (message || showsEarlier)),
  );
  const isAdvised = $derived(Boolean(hasAdvice && advice && isAdviceOpen));

  function revisit(back: number): void {
    earlierFor = null;
    pad.revisit(back);
  }
</script>

{#snippet changeLastTurn()}
  <button class="button plain change" onclick={() => pad.revisitLastTurn()}>{t.changeTurn}</button>
{/snippet}

<TurnCard {...head}>
  {#snippet aside()}
    <!-- The faces entered since a farkle may be the rest of the throw that led to it. -->
    {#if isBegun && !revisited && otherKeeps.length > 0}{@render changeLastTurn()}{/if}
  {/snippet}
  {#if isTyping}
    <div class="foot typing">
      {#if pad.hasOffer && !message}{@render offer?.()}{/if}
      <div role="status" class={['news', { spoken: pad.hasOffer }]}>
        {#if !isBegun && !message && !pad.isHeld}{@render news?.()}{/if}
      </div>
      <StatusLine {status} />
    </div>
  {:else}
    {#if pad.hasOffer && !revisited}
      <div class="offered">{@render offer?.()}</div>
    {:else}
      <TurnPlaces
        {places}
        {showsEarlier}
        selection={shown.selection}
        free={shown.before.free}
        isHot={!revisited && view.keep.ok && view.position.hot}
        ongroup={revisit}
        ontoggle={revisited ? undefined : (position) => pad.toggleDie(position)}
      />
    {/if}
    <div class="choices">
      <div role="status" class={{ grow: choices.length === 0 }}>
        {#if !isBegun && !revisited}
          {@render news?.()}
        {:else if choices.length === 0 && turn.before.free}
          <Banner text={t.free} />
        {:else if choices.length === 0 && last && !last.keep}
          {const text = $derived(turn.before.misses ? t.missed : t.blank({ points: view.points }))}
          <Banner {text} faces={last.faces} />
        {/if}
      </div>
      {#if choices.length > 0}
        {#key revisited?.back}
          <KeepRow label={revisited ? t.status.revisit : t.legalKeeps} {choices} />
        {/key}
      {:else if reopenable && !isBegun}
        {@render changeLastTurn()}
      {/if}
    </div>
    <div class={['foot', { advised: isAdvised, roomy: isAdviceFixed }]}>
      {#if places.carried > 0}
        <button
          class="button plain carried"
          aria-label={t.carried({ points: places.carried })}
          aria-expanded={showsEarlier}
          onclick={() => (earlierFor = showsEarlier ? null : shown)}
        >
          <Flame />{figure(places.carried)}
        </button>
      {/if}
      <StatusLine {status} isSpoken={isAdvised} />
      {#if revisited}
        <button class="button plain" onclick={() => pad.closeRevisit()}>{common.close}</button>
      {:else if hasAdvice}{@render advice?.(status.tone === 'routine' ? null : status.text)}{/if}
    </div>
  {/if}
  <p class="spoken" role="status">{spokenTurn(view, stakes, pad.undone)}</p>
</TurnCard>

<style>
  .offered,
  .choices,
  .foot {
    display: flex;
    align-items: center;
  }

  .offered {
    height: var(--places-height);
  }

  .choices {
    min-height: var(--keeps-height);
  }

  .choices > :global(.keeps),
  .news:has(:global(.loud, .button)) {
    flex: 1;
  }

  /* It holds two lines. A text button in it is higher than that, and reaches over its edges. */
  .foot {
    min-height: calc(var(--text-small) * 2.2 + var(--space-1));
    padding-bottom: var(--space-1);
  }

  .roomy {
    min-height: calc(var(--text-small) * 3.3 + var(--space-1));
  }

  .foot > :global(:is(.plain, .advice)) {
    margin-block: -6px;
  }

  .foot > .plain {
    padding-inline: 2px;
  }

  .advised > :global(.advice) {
    margin-block: 0;
  }

  .carried {
    gap: 2px;
    margin-right: 2px;
  }

  .change {
    flex: 0 1 auto;
    min-width: min-content;
    max-width: 45%;
    padding-inline: var(--space-1) 2px;
    font-size: var(--text-small);
    text-align: right;
  }

  /* With points there is one line, and an offer or news has it first. */
  .typing:has(:global(.button, .banner)) > :global(.status) {
    display: none;
  }
</style>
