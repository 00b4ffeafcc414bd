<script lang="ts">
  import type { Snippet } from 'svelte';
  import { sameFaces } from '$lib/scoring/dice';
  import type { Keep } from '$lib/scoring/keeps';
  import { keepLabel } from '$lib/words/scoring';
  import t from '$messages/pad';
  import ThrowSlots from '$lib/ui/kit/dice/ThrowSlots.svelte';
  import Banner from './Banner.svelte';
  import KeepRow from './KeepRow.svelte';
  import OtherKeeps from './OtherKeeps.svelte';
  import type { Pad } from './pad.svelte';
  import { spokenTurn } from './spoken-turn';
  import { NO_STAKES, turnStatus, type Stakes, type TurnStatus } from './turn-status';
  import TurnHead from './TurnHead.svelte';

  interface Props {
    pad: Pad;
    name: string;
    stakes?: Stakes;
    best?: Keep | null;
    /** What just happened, shown until this turn begins. */
    news?: Snippet;
    /** What the house rules offer before the turn begins. */
    offer?: Snippet;
    /** Who played the turn before. */
    lastName?: string;
    /** Shown in place of the status line until this turn begins. */
    tip?: string | null;
    /** Beside the status line, or with `isAdviceOpen` in its place. */
    advice?: Snippet;
    isAdviceOpen?: boolean;
  }

  const {
    pad,
    name,
    stakes = NO_STAKES,
    best,
    news,
    offer,
    lastName = name,
    tip,
    advice,
    isAdviceOpen,
  }: Props = $props();
  const { view, otherKeeps } = $derived(pad.source);
  const { turn, isBegun } = $derived(view);
  const shown = $derived(pad.revisited ?? turn);
  const last = $derived(turn.throws.at(-1));
  const offersOthers = $derived(otherKeeps.length > 0 && pad.revisited !== null);

  const status: TurnStatus = $derived.by(() => {
    if (pad.message) return { text: pad.message, tone: 'problem' };
    if (pad.revisited) return { text: t.status.revisit, tone: 'plain' };
    if (pad.holdMessage) return { text: pad.holdMessage, tone: 'tip' };
    if (tip && !isBegun && !pad.showsPoints && !pad.isFilmed) return { text: tip, tone: 'tip' };
    return turnStatus(view, pad.showsPoints, pad.isFilmed);
  });

  const choices = $derived.by(() => {
    const selected = shown.selection.map((position) => shown.faces[position]);
    return shown.keeps.map((keep) => ({
      keep,
      label: keep === best ? t.best({ keep: keepLabel(keep) }) : keepLabel(keep),
      isSelected: sameFaces(keep.faces, selected),
      isBest: keep === best,
      choose: () => pad.choose(keep),
    }));
  });
</script>

{#snippet statusLine()}
  <p class="status" role="status"><span class={status.tone}>{status.text}</span></p>
{/snippet}

<section class="turn" aria-label={t.turn}>
  <TurnHead {pad} name={pad.revisited && !turn.previous ? lastName : name} />
  {#if pad.showsPoints}
    <div class="row-slot">
      {#if pad.hasOffer && !pad.message}{@render offer?.()}{/if}
      <div role="status" class={{ spoken: pad.hasOffer }}>
        {#if !isBegun && !pad.message}{@render news?.()}{/if}
      </div>
      {@render statusLine()}
    </div>
  {:else}
    {#if pad.hasOffer && !pad.revisited}
      <div class="row-slot">{@render offer?.()}</div>
    {:else}
      <ThrowSlots
        faces={shown.faces}
        dice={shown.before.dice}
        selection={shown.selection}
        free={shown.before.free}
        isHot={!pad.revisited && view.keep.ok && view.position.hot}
        ontoggle={pad.revisited ? undefined : (position) => pad.toggleDie(position)}
      />
    {/if}
    <div class="row-slot">
      <div role="status">
        {#if !isBegun && !pad.revisited}
          {@render news?.()}
        {:else if choices.length === 0 && turn.before.free}
          <Banner tone="gold" {...t.free} />
        {:else if choices.length === 0 && last && !last.keep}
          <Banner tone="gold" {...turn.before.misses > 0 ? t.missed : t.blank} faces={last.faces} />
        {/if}
      </div>
      {#if offersOthers}
        <OtherKeeps {pad} />
      {:else if choices.length > 0}
        {#key pad.revisited}<KeepRow label={t.legalKeeps} {choices} />{/key}
      {/if}
    </div>
    <div class={['foot', { shared: advice, advised: advice && isAdviceOpen && !pad.message }]}>
      {@render statusLine()}
      {#if !isAdviceOpen || !pad.message}{@render advice?.()}{/if}
    </div>
  {/if}
  <p class="spoken" role="status">{spokenTurn(view, stakes, pad.undone)}</p>
</section>

<style>
  .turn {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: calc(var(--gap) - 1px);
  }

  .row-slot {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    min-height: var(--row);
  }

  /* With totals there is one row, and news of the last turn has it first. */
  .row-slot > :has(:global(*)) + .status {
    display: none;
  }

  .status {
    min-height: 1.25em;
    font-size: var(--status-size);
    line-height: 1.25;
  }

  .foot {
    display: flex;
    align-items: center;
    column-gap: 0.5rem;
  }

  .shared {
    min-height: var(--row);
  }

  .foot .status {
    flex: 1;
    min-width: 0;
  }

  .advised .status {
    display: none;
  }

  .tip {
    color: var(--gold);
  }

  .hot {
    display: inline-block;
    padding: 0 0.4em;
    border-radius: 0.4em;
    background: var(--gold);
    color: var(--pip);
    font-weight: 700;
    transform-origin: left;
    animation: swell 0.5s;
  }

  @keyframes swell {
    40% {
      scale: 1.06;
    }
  }
</style>
