<script lang="ts">
  import type { Snippet } from 'svelte';
  import Calculator from '@lucide/svelte/icons/calculator';
  import Dice5 from '@lucide/svelte/icons/dice-5';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import type { Face } from '$lib/scoring/dice';
  import t from '$messages/pad';
  import DicePad from '$lib/ui/kit/dice/DicePad.svelte';
  import DigitKeys from './DigitKeys.svelte';
  import { bankCaption, farkleCaption } from './key-captions';
  import { likelyTap, type Prompt } from './likely-tap';
  import type { Pad } from './pad.svelte';
  import { NO_STAKES, type Stakes } from './stakes';
  import WhoseFarkle from './WhoseFarkle.svelte';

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
  const { view, canUndo } = $derived(pad.source);
  const { isHeld, showsPoints } = $derived(pad);
  const likely = $derived(isHeld ? null : likelyTap(view, stakes, prompt));
  const ofBank = $derived(bankCaption(view, stakes));
  const ofFarkle = $derived(farkleCaption(view, stakes));
</script>

<!-- The keys keep their room under the question, so that nothing moves. -->
<section class="keypad" aria-label={t.pad}>
  <div class={['keys', { tall: showsPoints || camera, held: isHeld, covered: pad.askedAbout }]}>
    {#if showsPoints}
      <DigitKeys ondigits={(digits) => pad.tap({ kind: 'digits', digits })} />
    {:else if camera}
      {@render camera()}
    {:else}
      <DicePad {onpress} onface={(face) => pad.tap({ kind: 'face', face })} />
    {/if}
    <button
      class={['button stacked undo', { idle: isHeld || !canUndo }]}
      data-repeats
      onclick={() => pad.undo()}
    >
      <Undo2 /><small translate="yes">{t.undo}</small>
    </button>
    <button
      class={['button roll', { primary: likely === 'roll', idle: isHeld || !view.canRoll }]}
      onclick={() => pad.tap({ kind: 'roll' })}
    >
      <span translate="yes">{t.rollOn}</span>
    </button>
    <button
      class={['button stacked problem farkle', { idle: isHeld }]}
      data-once
      onclick={() => pad.tapFarkleButton()}
    >
      <span translate="yes">{t.farkle}</span>
      {#if ofFarkle}<small>{ofFarkle}</small>{/if}
    </button>
    <button
      class={['button stacked switch', { idle: pad.source.whyNoPoints }]}
      onclick={() => pad.togglePoints()}
    >
      {#if showsPoints}<Dice5 />{:else}<Calculator />{/if}
      <small>{showsPoints ? t.dice : t.points}</small>
    </button>
    <button
      class={['button stacked bank', { primary: likely === 'bank', idle: isHeld || !view.canBank }]}
      data-once
      onclick={() => pad.tap({ kind: 'bank' })}
    >
      {view.isOverTarget ? t.bust : t.bank({ points: view.points })}
      {#if ofBank}<small>{ofBank}</small>{/if}
    </button>
  </div>
  {#if pad.askedAbout}<WhoseFarkle {pad} recorded={pad.askedAbout} {name} {lastName} />{/if}
</section>

<style>
  .keypad {
    position: relative;
  }

  /* The buttons are placed from the foot, so they stay put whatever is above them. */
  .keys {
    display: grid;
    grid-template: repeat(3, var(--key)) / repeat(4, minmax(0, 1fr));
    gap: var(--gap);
  }

  .tall {
    grid-template-rows: repeat(5, var(--key));
  }

  .keys > :global(.faces) {
    grid-area: 1 / 1 / 3 / 4;
  }

  .undo {
    grid-area: -4 / 4;
  }

  .roll {
    grid-area: -3 / 4;
  }

  .farkle {
    grid-area: -2 / 1;
  }

  .switch {
    grid-area: -2 / 2;
  }

  .bank {
    grid-area: -2 / 3 / -1 / 5;
    font-size: clamp(var(--text-label), 5.4vw, var(--text-lead));
  }

  .button {
    padding: 0;
    line-height: 1.05;
  }

  small {
    line-height: 1;
  }

  .held :global(.ivory) {
    opacity: 0.7;
  }

  /* The camera's question needs the whole width. */
  .covered,
  .keys:has(:global(.over)) > :is(.undo, .roll) {
    visibility: hidden;
  }
</style>
