<script lang="ts">
  import type { Game } from '$lib/game/record/record';
  import { replay } from '$lib/game/replay/replay';
  import { resultText } from '$lib/game/wording';
  import { counted } from '$lib/rules/text';
  import Icon from '../common/Icon.svelte';
  import News from './News.svelte';

  const { game }: { game: Game } = $props();
  const state = $derived(replay(game));
</script>

<section class="result" aria-label="Result">
  <News {game} />
  <div class="winner">
    <span class="trophy"><Icon name="trophy" /></span>
    <h2
      data-testid="result"
      tabindex="-1"
      {@attach (heading) => heading.focus({ preventScroll: true })}
    >
      {resultText(state)}
    </h2>
    <p class="muted">
      {state.endedEarly ? 'Ended early, after' : 'After'}
      {counted(state.round, 'round')}
    </p>
  </div>
</section>

<style>
  .result {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.5rem;
  }

  .winner {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    gap: 0.25rem;
    text-align: center;
  }

  .trophy {
    color: var(--gold);
    font-size: clamp(1.5rem, 11dvh, 6rem);
    line-height: 1;
    animation: raise 0.6s cubic-bezier(0.2, 1.6, 0.4, 1);
  }

  h2 {
    font-size: clamp(1.3rem, 4.5dvh, 2.5rem);
  }

  @keyframes raise {
    from {
      scale: 0.3;
      rotate: -20deg;
    }
  }
</style>
