<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Face } from '$lib/scoring/dice';
  import t from '$messages/pad';
  import Icon from '$lib/ui/kit/controls/Icon.svelte';
  import DicePad from '$lib/ui/kit/dice/DicePad.svelte';
  import { likelyTap, type Prompt } from './likely-tap';
  import type { Pad } from './pad.svelte';
  import { NO_STAKES, type Stakes } from './turn-status';
  import WhoseFarkle from './WhoseFarkle.svelte';

  const DIGITS = ['1', '2', '3', '50', '4', '5', '6', '00', '7', '8', '9', '0'];

  interface Props {
    pad: Pad;
    /** Who is up, and who played the turn before. */
    name: string;
    lastName?: string;
    stakes?: Stakes;
    prompt?: Prompt;
    /** Stands in for the six faces. */
    camera?: Snippet;
    onpress?: (face: Face) => void;
  }

  const {
    pad,
    name,
    lastName = name,
    stakes = NO_STAKES,
    prompt,
    camera,
    onpress,
  }: Props = $props();
  const { view } = $derived(pad.source);
  const { turn, position, points, shortfall, isTyped, isOverTarget } = $derived(view);
  const missing = $derived.by(() => {
    if (points === 0) return null;
    if (stakes.behind)
      return (stakes.onlyTies ? t.shortOfTie : t.shortOfLead)({ points: stakes.behind });
    return shortfall && t.needsMore({ points: shortfall.missing });
  });
  const likely = $derived(pad.isHeld ? null : likelyTap(view, stakes, prompt));
</script>

{#snippet buttons()}
  {#if pad.showsPoints}
    <div class="digits">
      {#each DIGITS as digits (digits)}
        <button
          data-repeats
          class={{ pair: digits.length > 1 }}
          onclick={() => pad.tap({ kind: 'digits', digits })}
        >
          {digits}
        </button>
      {/each}
    </div>
  {:else if camera}
    {@render camera()}
  {:else}
    <DicePad {onpress} onface={(face) => pad.tap({ kind: 'face', face })} />
  {/if}
  <div class="pad-actions">
    <button class="button" data-repeats onclick={() => pad.undo()}>
      <Icon name="undo" /><span translate="yes">{t.undo}</span>
    </button>
    <button class="button" onclick={() => pad.togglePoints()}>
      {pad.showsPoints ? t.dice : t.points}
    </button>
    <button
      class={['button two', { primary: likely === 'roll' }]}
      onclick={() => pad.tap({ kind: 'roll' })}
    >
      <span translate="yes">{t.rollOn}</span>
      {#if pad.showsPoints}<small>{t.addMore}</small>{/if}
    </button>
  </div>
  <div class="pad-ends">
    <button class="button two farkle" data-once onclick={() => pad.tapFarkleButton()}>
      <span translate="yes">{t.farkle}</span>
      {#if turn.isOver}<small>{t.bust}</small>{:else if position.free && !isTyped}<small>
          {t.freeThrow}
        </small>{:else if stakes.penalty}<small>
          {t.costs({ points: stakes.penalty })}
        </small>{/if}
    </button>
    <button
      class={['button two', { primary: likely === 'bank' }]}
      data-once
      onclick={() => pad.tap({ kind: 'bank' })}
    >
      {isOverTarget ? t.bust : t.bank({ points })}
      {#if isOverTarget}<small>{t.overTarget}</small>{:else if missing}<small>
          {missing}
        </small>{/if}
    </button>
  </div>
{/snippet}

<!-- The buttons keep their room under the question, so that nothing moves. -->
<section class="keypad" aria-label={t.pad}>
  <div class={{ covered: pad.askedAbout }}>{@render buttons()}</div>
  {#if pad.askedAbout}<WhoseFarkle {pad} recorded={pad.askedAbout} {name} {lastName} />{/if}
</section>

<style>
  .keypad {
    position: relative;
  }

  .covered {
    visibility: hidden;
  }

  .digits {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: var(--gap);
  }

  .digits button {
    height: var(--digit);
    border-radius: var(--radius);
    background: var(--ivory);
    box-shadow: inset 0 -2px #b9ae9280;
    color: var(--pip);
    font-size: calc(var(--digit) * 0.52);
    font-weight: 700;
    line-height: 1;
  }

  .digits .pair {
    background: color-mix(in srgb, var(--ivory) 78%, var(--felt));
  }

  .digits button:active {
    scale: 0.96;
  }

  .two {
    flex-direction: column;
    gap: 0;
    white-space: nowrap;
  }

  small {
    max-width: 100%;
    font-size: var(--caption);
    font-weight: 500;
    line-height: 1;
    white-space: normal;
  }

  .farkle {
    border: 2px solid #e8776a;
    color: var(--bad);
  }
</style>
