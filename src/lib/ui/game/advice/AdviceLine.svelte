<script lang="ts">
  import type { RichText } from '$lib/words/messages';
  import { drawnFaces, facesText } from '$lib/words/scoring';
  import t from '$messages/advice';
  import Rich from '$lib/ui/kit/controls/Rich.svelte';
  import Drawn from '$lib/ui/kit/dice/Drawn.svelte';
  import type { Pad } from '../pad/pad.svelte';
  import { figuresOf, headlineOf, worthOf } from './advice-text';
  import type { CurrentAdvice } from './current-advice.svelte';
  import { withReason } from './reason-text';

  interface Props {
    currentAdvice: CurrentAdvice;
    pad: Pad;
    penalty: number;
    /** What the turn has to say, where this line takes the place of its own. */
    news?: string | null;
    oncompare: () => void;
  }

  const { currentAdvice, pad, penalty, news, oncompare }: Props = $props();
  const { advice, better, isShown } = $derived(currentAdvice);
  const isWaiting = $derived(isShown && currentAdvice.answer === undefined);

  const label = $derived(isShown && currentAdvice.awaitsLastRound ? t.forPoints.label : t.label);
  const headed = $derived(currentAdvice.awaitsLastRound ? t.forPoints.headline : t.headline);

  const betterText = $derived(
    better ? withReason(advice, t.take[better.action]({ keep: facesText(better.keep.faces) })) : '',
  );

  // The last words stay, unseen, until the answer comes. Making them anew costs more than changing them.
  let words: { headline?: string | null; figures?: RichText | null } = {};
  const { headline, figures } = $derived.by(() => {
    if (isWaiting) return words;
    const { view } = pad.source;
    words = {
      headline: headlineOf(currentAdvice, view, penalty),
      figures: figuresOf(currentAdvice, view, penalty),
    };
    return words;
  });
</script>

<div class={['advice', { open: isShown }]}>
  <button
    class={isShown ? ['line', { waiting: isWaiting }] : 'button plain'}
    aria-label={isWaiting ? t.label : undefined}
    onclick={() => (isShown ? oncompare() : currentAdvice.request())}
  >
    {#if isShown && news}<span class="headline news" aria-hidden="true">{news}</span>{/if}
    <span class={{ spoken: isShown && (!headline || news), headline }}>
      {headline ? headed({ advice: headline }) : label}
    </span>
    {#if figures}<small>
        <Rich text={figures} testid={isWaiting ? undefined : 'roll-value'} />
      </small>{/if}
  </button>
  {#if better}
    <button
      class="button primary stacked follow"
      data-once
      aria-label={t.follow({ what: betterText })}
      onclick={() => pad.take(better.keep, better.action)}
    >
      <span><Drawn text={t.take[better.action]({ keep: drawnFaces(better.keep.faces) })} /></span>
      <small>{worthOf(currentAdvice, better)}</small>
    </button>
  {/if}
</div>
<p class="spoken" role="status">
  {currentAdvice.isRequested && !isWaiting ? betterText || headline : ''}
</p>

<style>
  .advice {
    display: flex;
    align-items: center;
    gap: var(--gap);
    font-size: var(--text-small);
    line-height: 1.1;
  }

  .open {
    flex: 1;
    min-width: 0;
  }

  .plain {
    padding-inline: var(--space-1) 2px;
  }

  .line {
    position: relative;
    display: grid;
    flex: 1;
    align-content: center;
    min-width: var(--target);
    min-height: calc(44 * var(--unit));
    padding-inline: var(--space-1);
    color: var(--muted);
    text-align: left;
  }

  .waiting > :not(.news) {
    visibility: hidden;
  }

  .headline {
    color: var(--accent);
    font-weight: 700;
  }

  .follow {
    max-width: 58%;
    padding-inline: var(--space-2);
    box-shadow: none;
  }
</style>
