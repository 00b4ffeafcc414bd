<script lang="ts">
  import type { RichText } from '$lib/words/messages';
  import { drawnFaces, facesText } from '$lib/words/scoring';
  import t from '$messages/advice';
  import Icon from '../common/Icon.svelte';
  import Rich from '../common/Rich.svelte';
  import Drawn from '../dice/Drawn.svelte';
  import type { Pad } from '../pad/pad.svelte';
  import { figuresOf, headlineOf, worthOf } from './advice-text';
  import type { LiveAdvice } from './live-advice.svelte';
  import { withReason } from './reason-text';

  interface Props {
    liveAdvice: LiveAdvice;
    pad: Pad;
    penalty: number;
    oncompare: () => void;
  }

  const { liveAdvice, pad, penalty, oncompare }: Props = $props();
  const { advice, better, isShown } = $derived(liveAdvice);
  const isWaiting = $derived(isShown && liveAdvice.answer === undefined);

  const label = $derived(isShown && liveAdvice.awaitsLastRound ? t.forPoints.label : t.label);
  const headed = $derived(liveAdvice.awaitsLastRound ? t.forPoints.headline : t.headline);

  const betterText = $derived(
    better ? withReason(advice, t.take[better.action]({ keep: facesText(better.keep.faces) })) : '',
  );

  // The last words stay, unseen, until the answer comes. Making them anew costs more than changing them.
  let words: { headline?: string | null; figures?: RichText | null } = {};
  const { headline, figures } = $derived.by(() => {
    if (isWaiting) return words;
    const { view } = pad.source;
    words = {
      headline: headlineOf(liveAdvice, view, penalty),
      figures: figuresOf(liveAdvice, view, penalty),
    };
    return words;
  });
</script>

<div class={['advice', { open: isShown }]}>
  <button
    class={['line', { waiting: isWaiting }]}
    aria-label={isWaiting ? t.label : undefined}
    onclick={() => (isShown ? oncompare() : liveAdvice.request())}
  >
    <span class={{ spoken: isShown && !headline && label === t.label, headline }}>
      {headline ? headed({ advice: headline }) : label}
    </span>
    {#if figures}<small>
        <Rich text={figures} testid={isWaiting ? undefined : 'roll-value'} />
      </small>{/if}
  </button>
  {#if better}
    <button
      class="button primary follow"
      data-once
      aria-label={t.follow({ what: betterText })}
      onclick={() => pad.take(better.keep, better.action)}
    >
      <span>
        <Icon name="star" /><Drawn
          text={t.take[better.action]({ keep: drawnFaces(better.keep.faces) })}
        />
      </span>
      <small>{worthOf(liveAdvice, better)}</small>
    </button>
  {/if}
</div>
<p class="spoken" role="status">
  {liveAdvice.isRequested && !isWaiting ? betterText || headline : ''}
</p>

<style>
  .advice {
    display: flex;
    gap: 6px;
    min-height: var(--row);
    font-size: var(--status-size);
    line-height: 1.2;
  }

  .open {
    flex: 1;
    min-width: 0;
  }

  .advice:not(.open) .line {
    padding-inline: 0.4em;
    text-decoration: underline;
  }

  .line {
    position: relative;
    display: grid;
    flex: 1;
    align-content: center;
    min-width: var(--target);
    color: var(--muted);
    text-align: left;
  }

  .waiting > * {
    visibility: hidden;
  }

  .headline {
    color: var(--gold);
    font-weight: 700;
  }

  small {
    font-size: max(var(--caption), 0.88em);
    font-weight: 400;
  }

  .follow {
    flex-direction: column;
    gap: 0;
    max-width: 64%;
    padding: 0 0.5em 0 0.3em;
  }
</style>
