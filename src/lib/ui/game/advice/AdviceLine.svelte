<script lang="ts">
  import type { RichText } from '$lib/words/messages';
  import { drawnFaces, facesText } from '$lib/words/scoring';
  import t from '$messages/advice';
  import Icon from '$lib/ui/kit/controls/Icon.svelte';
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
    oncompare: () => void;
  }

  const { currentAdvice, pad, penalty, oncompare }: Props = $props();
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
    class={['line', { waiting: isWaiting }]}
    aria-label={isWaiting ? t.label : undefined}
    onclick={() => (isShown ? oncompare() : currentAdvice.request())}
  >
    <span class={{ spoken: isShown && !headline, headline }}>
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
