<script lang="ts">
  import { resultText, stageText } from '$lib/game/wording';
  import { figure } from '$lib/rules/text';
  import { LiveGame } from '$lib/storage/play/live-game.svelte';
  import { gameAddress } from '../common/addresses';
  import Dice from '../common/Dice.svelte';
  import Icon from '../common/Icon.svelte';
  import { turnStatus } from '../pad/turn-status';
  import { LiveAdvice } from '../play/live-advice.svelte';
  import News from '../play/News.svelte';
  import { Session } from '../play/session.svelte';
  import { keepAwake } from '../shell/wake-lock';
  import Race from './Race.svelte';

  const EARLIER_THROWS = 3;

  const { live }: { live: LiveGame } = $props();
  const session = new Session(() => live);
  const liveAdvice = new LiveAdvice(session);
  const { game, state, turn, points } = $derived(session);
  const status = $derived(turnStatus(session.conditions, turn, false, session.stakes));

  $effect(keepAwake);
</script>

<svelte:head><title>Table display · Farkle Scorekeeper</title></svelte:head>

<main class="felt">
  <div class="row top">
    <h1 class={{ final: state.final }}>{stageText(state)}</h1>
    <p class="grow clip">{state.rules.name} · to {figure(state.rules.target)}</p>
    <a class="button" href={gameAddress(game.id)}>Back to the game</a>
  </div>
  <Race
    standings={session.standings}
    target={state.rules.target}
    up={state.up?.id}
    {points}
    chances={liveAdvice.chances}
  />
  <section class="stack" aria-label="This turn">
    {#if state.up}
      <h2><bdi>{state.up.name}</bdi>’s turn</h2>
      <p class="points">{figure(points)}</p>
      {#each turn.throws
        .slice(-EARLIER_THROWS)
        .filter(({ faces }) => faces.length > 0) as { faces, keep }, index (index)}
        <Dice {faces} kept={keep?.faces ?? []} size="1.2em" />
      {/each}
      {#if turn.faces.length > 0}
        <Dice
          faces={turn.faces}
          kept={turn.selection.map((position) => turn.faces[position])}
          size="1.9em"
        />
      {:else if turn.throws.length === 0}
        <div class="news"><News {game} /></div>
      {/if}
      {#if status.tone === 'hot'}<p class="final">{status.throwText}</p>{/if}
      <p class="stake">{status.stakeText}</p>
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
    grid-template: auto auto 1fr / minmax(0, 1fr);
    gap: 0.5em 1em;
    padding: 0.5em 0.8em;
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
    font-size: 0.85em;
    text-align: left;
  }

  @media (orientation: landscape) {
    main {
      grid-template: auto 1fr / minmax(0, 1fr) 13.5em;
    }
  }
</style>
