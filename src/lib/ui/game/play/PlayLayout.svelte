<script lang="ts">
  import type { Snippet } from 'svelte';
  import { withoutMouseFocus } from '$lib/ui/kit/input/guard-taps';
  import type { Settling } from '../result/settling.svelte';

  interface Props {
    players: number;
    mode: 'playing' | 'filmed' | 'over';
    settling: Settling;
    header: Snippet;
    standings: Snippet;
    turn: Snippet;
    /** For advice that is always on. */
    advice?: Snippet;
    isAdviceInCard: boolean;
    keypad: Snippet;
    sheet?: Snippet;
  }

  const {
    players,
    mode,
    settling,
    isAdviceInCard,
    header,
    standings,
    turn,
    advice,
    keypad,
    sheet,
  }: Props = $props();
</script>

<svelte:window onpointerdowncapture={() => settling.noteTouch()} />

<main class={{ 'with-sheet': sheet }}>
  <div
    class={[
      'felt tabletop table',
      mode,
      { advised: advice, 'in-card': isAdviceInCard, settling: settling.isOn },
    ]}
    style:--players={players}
    {@attach withoutMouseFocus}
  >
    <div class="header">{@render header()}</div>
    <div class="standings">{@render standings()}</div>
    <div class="turn">{@render turn()}</div>
    {#if advice}<div class="advice">{@render advice()}</div>{/if}
    <div class="keypad">{@render keypad()}</div>
  </div>
  {@render sheet?.()}
</main>

<style>
  main {
    --width: 100vw;

    display: grid;
    flex: 1;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
  }

  .with-sheet {
    --width: 50vw;
  }

  /* The turn and the keys have fixed heights, and the standings take all that is left. */
  .table {
    --unit: clamp(1px, min(var(--width) / 390, 100dvh / 790), 2px);
    --spare: calc(100dvh - 664 * var(--unit));
    /* The keys give way, as far as they can, so that each of up to eight players has a row. */
    --taken: calc(182 * var(--unit) + 3 * var(--growth) + min(var(--players), 8) * var(--row));
    --row: calc(var(--target) + var(--growth));
    --advice: 0px;
    --key: clamp(
      44px,
      min(52 * var(--unit) + var(--spare) * 0.075, (100dvh - var(--taken) - var(--advice)) / 5),
      64 * var(--unit)
    );
    --gap: clamp(4px, 6 * var(--unit) + var(--spare) * 0.01, 6 * var(--unit));
    --margin: clamp(6px, 12 * var(--unit) + var(--spare) * 0.04, 12 * var(--unit));

    display: grid;
    grid-template:
      'header' auto
      'standings' minmax(var(--target), 1fr)
      'turn' auto
      'advice' auto
      'keypad' auto / minmax(0, 1fr);
    padding: env(safe-area-inset-top) max(var(--margin), env(safe-area-inset-right))
      max(var(--margin), env(safe-area-inset-bottom)) max(var(--margin), env(safe-area-inset-left));
    background-image: var(--cloth);
  }

  .advised {
    --advice: calc(46 * var(--unit));
  }

  .in-card {
    --advice: calc(var(--text-small) * 1.1);
  }

  .over {
    grid-template-areas: 'header' 'turn' 'standings' 'advice' 'keypad';
    grid-template-rows: auto auto minmax(var(--target), 1fr) auto auto;
  }

  /* Each part is laid out on its own, so that a tap redraws only what it changed. */
  .table > div {
    contain: layout style;
  }

  .settling > :not(.header) {
    pointer-events: none;
  }

  .header {
    grid-area: header;
  }

  .standings {
    grid-area: standings;
  }

  .turn {
    grid-area: turn;
    padding-top: var(--gap);
  }

  .advice {
    grid-area: advice;
    margin-block: 3px calc(2px - var(--gap));
  }

  .keypad {
    grid-area: keypad;
    align-self: end;
    padding-top: calc(var(--gap) + 2px);
  }

  @media (max-width: 22em), (max-height: 38em) {
    .table {
      --text-hero: var(--text-headline);
      --text-title: var(--text-lead);
    }
  }

  /* A tablet that lies in the middle of the table is read from every seat. */
  @media (orientation: portrait) and (min-width: 37em) {
    .table {
      --row: 52px;
    }

    .standings {
      --text-figure: calc(44px + var(--growth));
    }
  }

  @media (orientation: landscape) and (min-width: 540px) and (max-height: 33.99em) {
    .table {
      --key: clamp(44px, 20dvh - 23px - var(--growth) / 2, 60px);
      --tool: var(--target);

      grid-template:
        'header turn' var(--target)
        'standings turn' auto
        'standings keypad' 1fr
        'advice keypad' auto / minmax(0, 1fr) clamp(18em, 46%, 25em);
      column-gap: var(--margin);
      padding-bottom: max(clamp(3px, 25dvh - 77px, 8px), env(safe-area-inset-bottom));
    }

    .header {
      container: beside-keys / inline-size;
    }

    .playing .turn {
      padding-top: clamp(0px, 25dvh - 80px, 4px);
    }

    .playing .keypad {
      padding-top: var(--gap);
    }

    .filmed {
      grid-template-areas: 'header keypad' 'standings keypad' 'turn keypad' 'advice keypad';
      grid-template-rows: auto 1fr auto auto;
    }

    .advice {
      margin: 0;
    }
  }
</style>
