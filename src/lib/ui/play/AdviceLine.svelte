<script lang="ts">
  import { figure, percent } from '$lib/rules/text';
  import { facesText } from '$lib/scoring/wording';
  import Icon from '../common/Icon.svelte';
  import { Pad } from '../pad/pad.svelte';
  import { LiveAdvice } from './live-advice.svelte';

  const {
    liveAdvice,
    pad,
    oncompare,
  }: { liveAdvice: LiveAdvice; pad: Pad; oncompare: () => void } = $props();
  const { advice, answer, bestKeep, selected } = $derived(liveAdvice);
  const better = $derived(advice && advice.best !== selected ? bestKeep : null);

  const headline = $derived.by(() => {
    if (!liveAdvice.isShown) return 'tap to ask';
    if (answer === 'failed') return 'not available just now';
    if (answer === null) return 'no advice for these rules';
    if (pad.source.turn.typed) return 'none for a typed total';
    if (!advice) return answer ? 'waits for a legal keep' : '…';
    const { action, survives } = advice.options[advice.best];
    const { before, faces } = pad.source.turn;
    const verb = action === 'bank' ? 'bank' : before.points + faces.length > 0 ? 'roll on' : 'roll';
    if (better) return `keep ${facesText(better.faces)}, ${verb}`;
    if (survives === 1) return 'bank, and win';
    return survives === null ? verb : `${verb} · this total holds ${percent(survives)}`;
  });
</script>

<div class="advice">
  <button
    class="line grow"
    onclick={() => (liveAdvice.isShown ? oncompare() : liveAdvice.request())}
  >
    <span>Advice: <b>{headline}</b></span>
    {#if advice}
      {const { roll, farkleChance, survives } = $derived(advice.options[selected])}
      <small>
        {#if advice.aim === 'points'}
          {better ? 'Selected' : 'For most points'}: rolling is worth
          <span data-testid="roll-value">{figure(roll)}</span>,
        {:else}
          {better ? 'Selected' : 'For the win'}: rolling wins {percent(roll)},
        {/if}
        farkle {percent(farkleChance)}{better && survives !== null
          ? `; banked, it holds ${percent(survives)}`
          : ''}
      </small>
    {/if}
  </button>
  {#if better}
    <button
      class="button"
      aria-label="Switch to the best keep, {facesText(better.faces)}"
      onclick={() => pad.choose(better)}
    >
      <Icon name="star" />Switch
    </button>
  {/if}
</div>

<style>
  .advice {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    font-size: var(--status-size, 0.85rem);
  }

  .line {
    display: flex;
    flex-basis: 10em;
    flex-direction: column;
    min-height: var(--target);
    padding-top: 0.25rem;
    border-top: 1px solid var(--line);
    color: var(--muted);
    line-height: 1.25;
    text-align: left;
  }

  b {
    color: var(--ink);
  }

  small {
    font-size: 0.88em;
  }

  .button {
    flex: none;
    gap: 0;
    padding: 0 0.5rem 0 0.2rem;
    border-color: var(--accent);
    color: var(--accent);
  }
</style>
