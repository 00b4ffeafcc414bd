<script lang="ts">
  import type { Game } from '$lib/game/record/record';
  import { isSolo, type GameState } from '$lib/game/replay/state';
  import { isCheered } from '$lib/reports/result';
  import { resultText } from '$lib/words/game';
  import t from '$messages/result';
  import Icon from '$lib/ui/kit/controls/Icon.svelte';
  import Confetti from './Confetti.svelte';
  import PersonalBest from './PersonalBest.svelte';

  const { game, state }: { game: Game; state: GameState } = $props();
</script>

<section aria-label={t.label}>
  {#if isCheered(state)}<Confetti />{/if}
  <span class="trophy"><Icon name={isCheered(state) ? 'trophy' : 'die'} /></span>
  <h2
    data-testid="result"
    tabindex="-1"
    {@attach (heading) => heading.focus({ preventScroll: true })}
  >
    {resultText(state)}
  </h2>
  <p>
    {#if state.isAbandoned}
      {t.countsForNobody}
    {:else if isSolo(state)}
      <PersonalBest {game} />
    {:else}
      {(state.endedEarly ? t.endedEarly : t.after)({ rounds: state.round })}
    {/if}
  </p>
</section>

<style>
  section {
    position: relative;
    display: grid;
    grid-template-columns: auto minmax(0, auto);
    align-items: center;
    justify-content: center;
    column-gap: 0.6rem;
    padding-block: clamp(2px, 4dvh - 20px, 24px) clamp(6px, 4dvh - 16px, 28px);
  }

  .trophy {
    display: flex;
    grid-row: span 2;
    color: var(--gold);
    font-size: clamp(32px, 6dvh, 64px);
    animation: raise 0.6s cubic-bezier(0.2, 1.6, 0.4, 1);
  }

  h2 {
    font-size: clamp(20px, 3.3dvh, 34px);
    line-height: 1.1;
    text-wrap: balance;
  }

  p {
    color: var(--muted);
    font-size: var(--status-size);
  }

  @keyframes raise {
    from {
      scale: 0.3;
      rotate: -20deg;
    }
  }
</style>
