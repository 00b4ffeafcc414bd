<script lang="ts">
  import { rematchOf } from '$lib/game/new-game';
  import { resultText } from '$lib/game/wording';
  import { counted } from '$lib/rules/text';
  import { address } from '../common/addresses';
  import Icon from '../common/Icon.svelte';
  import type { Pad } from '../pad/pad.svelte';
  import News from './News.svelte';
  import type { Session } from './session.svelte';
  import { startGame } from './start';

  const { session, pad }: { session: Session; pad: Pad } = $props();
  const { game, state } = $derived(session);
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
  <div class="choices late">
    <button class="button large primary" onclick={() => startGame(rematchOf(game))}>Rematch</button>
    <a class="button" href={address('/review', { id: game.id })}>Game review</a>
    <a class="button" href={address('/share', { id: game.id })}>Share</a>
    <button class="button" onclick={() => pad.undo()}><Icon name="undo" />Undo</button>
    <a class="button" href={address('/new')}>New game</a>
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

  .choices {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 6px;
  }

  .large {
    grid-column: 1 / -1;
  }

  @keyframes raise {
    from {
      scale: 0.3;
      rotate: -20deg;
    }
  }
</style>
