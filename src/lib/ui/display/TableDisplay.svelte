<script lang="ts">
  import { LiveGame } from '$lib/storage/play/live-game.svelte';
  import { resultText } from '$lib/words/game';
  import { rulesName } from '$lib/words/rules';
  import { stageText } from '$lib/words/stage';
  import t from '$messages/display';
  import { LiveAdvice } from '../advice/live-advice.svelte';
  import { gameAddress } from '../common/addresses';
  import Icon from '../common/Icon.svelte';
  import { keepAwake } from '../device/wake-lock';
  import { turnStatus } from '../pad/turn-status';
  import News from '../play/News.svelte';
  import { Session } from '../play/session.svelte';
  import Race from '../race/Race.svelte';
  import TurnSoFar from '../race/TurnSoFar.svelte';

  const { live }: { live: LiveGame } = $props();
  const session = new Session(() => live);
  const liveAdvice = new LiveAdvice(session);
  const { game, state, view, stakes } = $derived(session);
  const status = $derived(turnStatus(view, view.isTyped, stakes));

  $effect(keepAwake);
</script>

<svelte:head><title>{t.title}</title></svelte:head>

<main class="felt">
  <div class="row top">
    <h1 class={{ final: state.final }}>{stageText(state)}</h1>
    <p class="grow clip">
      {t.rules({ rules: rulesName(state.rules), target: state.rules.target })}
    </p>
    <a class="button" href={gameAddress(game.id)}>{t.back}</a>
  </div>
  <Race {state} standings={session.standings} points={view.points} chances={liveAdvice.chances} />
  <section class="stack" aria-label={t.turn}>
    {#if state.up}
      <TurnSoFar name={state.up.name} {view} />
      {#if !view.isBegun}<div class="news"><News {game} {state} /></div>{/if}
      {#if status.tone === 'hot'}<p class="final">{status.text}</p>{/if}
      {#if stakes.behind}<p class="stake">{t.behind({ points: stakes.behind })}</p>{/if}
      {#if stakes.penalty}<p class="stake">{t.penalty({ points: stakes.penalty })}</p>{/if}
    {:else}
      <span class="points final"><Icon name="trophy" /></span>
      <h2 data-testid="result">{resultText(state)}</h2>
    {/if}
  </section>
</main>

<style>
  main {
    display: grid;
    flex: 1;
    grid-template: auto minmax(11rem, 1fr) minmax(14em, auto) / minmax(0, 1fr);
    gap: 0.5em 1em;
    padding: max(0.5em, env(safe-area-inset-top)) max(0.8em, env(safe-area-inset-right))
      max(0.5em, env(safe-area-inset-bottom)) max(0.8em, env(safe-area-inset-left));
    font-size: max(1.1rem, min(2.4vw, 4.2dvh), min(4vw, 2.4dvh));
  }

  .top {
    grid-column: 1 / -1;
    column-gap: 0.7em;
  }

  h1,
  h2 {
    font-size: 1.4em;
  }

  .top p,
  .stake {
    color: var(--muted);
    font-size: 0.8em;
  }

  .top p {
    flex-basis: 9em;
  }

  a {
    font-size: 0.9rem;
  }

  .final {
    color: var(--gold);
    font-weight: 700;
  }

  section {
    --points-size: 4em;

    align-content: center;
    gap: 0.4em;
    text-align: center;
  }

  section > :global(.dice) {
    justify-content: center;
  }

  .points {
    font-size: 4em;
    font-weight: 800;
    line-height: 1;
  }

  .news {
    --status-size: 0.8em;
    --row: 3em;
    text-align: left;
  }

  @media (orientation: landscape) {
    main {
      grid-template: auto 1fr / minmax(0, 1fr) 13.5em;
    }
  }
</style>
