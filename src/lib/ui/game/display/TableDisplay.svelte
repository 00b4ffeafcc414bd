<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { PlayerId } from '$lib/game/record/record';
  import { isCheered } from '$lib/reports/result';
  import { resultText } from '$lib/words/game';
  import t from '$messages/display';
  import { CurrentAdvice, type AdviceScreen } from '../advice/current-advice.svelte';
  import Icon from '$lib/ui/kit/controls/Icon.svelte';
  import { keepAwake } from '$lib/ui/kit/device/wake-lock';
  import { turnStatus } from '../pad/turn-status';
  import News from '../standings/News.svelte';
  import type { Session } from '../session/session.svelte';
  import Standings from '../standings/Standings.svelte';
  import TurnSoFar from '../standings/TurnSoFar.svelte';

  interface Props {
    session: Session;
    screen: AdviceScreen;
    header: Snippet;
    footer?: Snippet;
    onopen?: (player: PlayerId) => void;
  }

  /** The race and the turn in progress, as large as the screen allows. */
  const { session, screen, header, footer, onopen }: Props = $props();
  const currentAdvice = untrack(() => new CurrentAdvice(session, screen));
  const { game, state, view, stakes } = $derived(session);
  const status = $derived(turnStatus(view, view.isTyped));

  $effect(keepAwake);
</script>

<main class="felt">
  <div class="across">{@render header()}</div>
  <Standings
    {state}
    standings={session.standings}
    points={view.points}
    chances={currentAdvice.chances}
    lacksChances={currentAdvice.lacksChances}
    {onopen}
  />
  <section class="stack" aria-label={t.turn}>
    {#if state.up}
      <TurnSoFar name={state.up.name} {view} />
      {#if !view.isBegun}<div class="news"><News {game} {state} /></div>{/if}
      {#if status.tone === 'hot'}<p class="final">{status.text}</p>{/if}
      {#if stakes.behind}<p class="stake">
          {(stakes.onlyTies ? t.behindTie : t.behind)({ points: stakes.behind })}
        </p>{/if}
      {#if stakes.penalty}<p class="stake">{t.penalty({ points: stakes.penalty })}</p>{/if}
    {:else}
      {#if isCheered(state)}<span class="points final"><Icon name="trophy" /></span>{/if}
      <h2 data-testid="result">{resultText(state)}</h2>
    {/if}
  </section>
  {#if footer}<div class="row across actions">{@render footer()}</div>{/if}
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

  .across {
    --stage-size: max(min(1.05rem, 20px), 2.2vw);
    grid-column: 1 / -1;
  }

  .actions {
    justify-content: end;
    font-size: 0.95rem;
  }

  h2 {
    font-size: 1.4em;
  }

  .stake {
    color: var(--muted);
    font-size: 0.8em;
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
    --banner-dice: 1.9em;
    text-align: left;
  }

  /* Dice that can be read across a room need a line of their own. */
  .news :global(.banner:has(.dice)) {
    flex-direction: column;
    gap: 0.4em;
    padding-block: 0.5em;
    text-align: center;
  }

  @media (orientation: landscape) {
    main {
      grid-template: auto 1fr / minmax(0, 1fr) 13.5em;
    }
  }
</style>
