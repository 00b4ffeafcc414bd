<script lang="ts">
  import { drawnFaces, facesText } from '$lib/words/scoring';
  import t from '$messages/advice';
  import Icon from '../common/Icon.svelte';
  import Rich from '../common/Rich.svelte';
  import Drawn from '../dice/Drawn.svelte';
  import { Pad } from '../pad/pad.svelte';
  import { figuresOf, headlineOf, worthOf } from './advice-text';
  import { LiveAdvice } from './live-advice.svelte';

  interface Props {
    liveAdvice: LiveAdvice;
    pad: Pad;
    penalty: number;
    oncompare: () => void;
  }

  const { liveAdvice, pad, penalty, oncompare }: Props = $props();
  const { advice, better, isShown, later } = $derived(liveAdvice);
  const headline = $derived(headlineOf(liveAdvice, pad.source.view));
  const figures = $derived(figuresOf(liveAdvice, pad.source.view, penalty));
</script>

<div class="advice">
  <button class="line" onclick={() => (isShown ? oncompare() : liveAdvice.request())}>
    <span class={{ spoken: !headline, headline }}>
      {headline ? t.headline({ advice: headline }) : t.label}
    </span>
    {#if figures}<small><Rich text={figures} testid="roll-value" /></small>{/if}
  </button>
  {#if better}
    {const what = $derived(t.take[better.action]({ keep: facesText(better.keep.faces) }))}
    <button
      class="button follow"
      aria-label={t.follow({ what: later?.withReason(advice, what) ?? what })}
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

<style>
  .advice {
    display: flex;
    gap: 6px;
    min-height: var(--row);
    font-size: var(--status-size);
    line-height: 1.2;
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

  .headline {
    color: var(--gold);
    font-weight: 700;
  }

  small {
    font-size: 0.88em;
    font-weight: 400;
  }

  .follow {
    flex-direction: column;
    gap: 0;
    max-width: 64%;
    padding: 0 0.5em 0 0.3em;
    border-color: var(--gold);
    color: var(--gold);
  }
</style>
