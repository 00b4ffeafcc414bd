<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { PlayerId } from '$lib/game/record/record';
  import { colourOf } from '$lib/ui/kit/controls/colours';
  import { keepAwake } from '$lib/ui/kit/device/wake-lock';
  import { CurrentAdvice, type AdviceScreen } from '../advice/current-advice.svelte';
  import WatchedTurn from '../pad/WatchedTurn.svelte';
  import Result from '../result/Result.svelte';
  import type { Session } from '../session/session.svelte';
  import GameStandings from '../standings/GameStandings.svelte';
  import News from '../standings/News.svelte';

  interface Props {
    session: Session;
    screen: AdviceScreen;
    header: Snippet;
    /** Stands in for the turn, in a game that nobody is playing. */
    stopped?: Snippet;
    footer?: Snippet;
    onopen?: (player: PlayerId) => void;
  }

  /** The race and the turn in progress, as large as the screen allows. */
  const { session, screen, header, stopped, footer, onopen }: Props = $props();
  const currentAdvice = untrack(() => new CurrentAdvice(session, screen));
  const { game, state, view, stakes } = $derived(session);

  $effect(keepAwake);
</script>

<main class={['felt tabletop', { over: !state.up }]}>
  <div class="header">{@render header()}</div>
  <div class="standings"><GameStandings {session} {currentAdvice} {onopen} /></div>
  <div class="turn">
    {#if !state.up}
      <Result {game} {state} />
    {:else if stopped}
      {@render stopped()}
    {:else}
      <WatchedTurn name={state.up.next.name} colour={colourOf(state, state.up)} {view} {stakes}>
        {#snippet news()}<News {game} {state} />{/snippet}
      </WatchedTurn>
    {/if}
  </div>
  <div class="row footer-row">{@render footer?.()}</div>
</main>

<style>
  main {
    --unit: clamp(1px, min(100vw / 390, 100dvh / 660), 3px);

    display: grid;
    flex: 1;
    grid-template:
      'header' auto
      'standings' minmax(8em, 1fr)
      'turn' auto
      'footer' auto / minmax(0, 1fr);
    gap: var(--gap) var(--space-5);
    background-image: var(--cloth);
    padding: max(var(--space-1), env(safe-area-inset-top))
      max(var(--space-3), env(safe-area-inset-right))
      max(var(--space-3), env(safe-area-inset-bottom))
      max(var(--space-3), env(safe-area-inset-left));
  }

  .over {
    grid-template-areas: 'header' 'turn' 'standings' 'footer';
    grid-template-rows: auto auto minmax(8em, 1fr) auto;
  }

  .header {
    grid-area: header;
  }

  .standings {
    grid-area: standings;
  }

  .turn {
    grid-area: turn;
    align-self: center;
  }

  .footer-row {
    grid-area: footer;
    justify-content: end;
  }

  @media (orientation: landscape) {
    main,
    .over {
      --unit: clamp(1px, min(100vw / 900, 100dvh / 400), 5px);

      grid-template:
        'header header' auto
        'standings turn' 1fr
        'standings footer' auto / minmax(0, 1fr) min(50%, 340 * var(--unit));
    }
  }
</style>
