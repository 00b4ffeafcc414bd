<script lang="ts">
  import Dice5 from '@lucide/svelte/icons/dice-5';
  import Trophy from '@lucide/svelte/icons/trophy';
  import type { Game } from '$lib/game/record/record';
  import { isSolo, type GameState } from '$lib/game/replay/state';
  import { finishOf, marginOf } from '$lib/reports/finish';
  import { isCheered, resultOf } from '$lib/reports/result';
  import { richResultText } from '$lib/words/game';
  import { byCode } from '$lib/words/messages';
  import t from '$messages/result';
  import Rich from '$lib/ui/kit/controls/Rich.svelte';
  import Confetti from './Confetti.svelte';
  import PersonalBest from './PersonalBest.svelte';

  /** A sentence of more letters than this is set smaller, to leave the standings their room. */
  const LONG = 40;

  const { game, state }: { game: Game; state: GameState } = $props();
  const text = $derived(richResultText(resultOf(state)));
  const isLong = $derived(text.some((part) => typeof part !== 'string' && part.text.length > LONG));
  const gap = $derived(marginOf(state));
  const margin = $derived(gap > 0 ? t.margin({ points: gap }) : '');
  const finish = $derived(finishOf(state));
  const focus = (heading: HTMLElement): void => heading.focus({ preventScroll: true });
</script>

<section class={{ long: isLong }} aria-label={t.label}>
  {#if isCheered(state)}<Confetti />{/if}
  <span class="trophy">
    {#if isCheered(state)}<Trophy strokeWidth={1.5} />{:else}<Dice5 strokeWidth={1.5} />{/if}
  </span>
  <!-- prettier-ignore -->
  <div class="who">
    <h2 data-testid="result" tabindex="-1" {@attach focus}><Rich {text} /></h2>{margin}
  </div>
  <p>
    {#if state.isAbandoned}
      {t.countsForNobody}
    {:else if isSolo(state)}
      <PersonalBest {game} />
    {:else if finish}
      {byCode(t.finish, finish)}
    {/if}
  </p>
</section>

<style>
  section {
    position: relative;
    display: grid;
    justify-items: center;
    gap: var(--space-1);
    padding-bottom: var(--space-2);
    text-align: center;
    text-wrap: balance;
  }

  .trophy {
    display: flex;
    color: var(--gold);
    font-size: var(--text-hero);
    animation: raise 0.6s cubic-bezier(0.2, 1.6, 0.4, 1);
  }

  .who {
    color: var(--gold);
    font-size: var(--text-title);
    font-weight: 700;
  }

  h2 {
    display: inline;
    overflow-wrap: anywhere;
  }

  h2 :global(b) {
    display: block;
    color: var(--ink);
    font-size: var(--text-headline);
    font-weight: 800;
    letter-spacing: -0.02em;
    line-height: 1.1;
  }

  .long h2 :global(b) {
    font-size: var(--text-title);
  }

  p {
    color: var(--muted);
  }

  @media (orientation: portrait) and (max-height: 38em) {
    .trophy {
      display: none;
    }
  }

  @keyframes raise {
    from {
      scale: 0.3;
      rotate: -20deg;
    }
  }
</style>
