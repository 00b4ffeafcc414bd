<script lang="ts">
  import type { Snippet } from 'svelte';
  import { withoutMouseFocus } from '$lib/ui/kit/input/guard-taps';

  interface Props {
    players: number;
    mode: 'dice' | 'points' | 'over';
    header: Snippet;
    standings: Snippet;
    turn: Snippet;
    keypad: Snippet;
    sheet?: Snippet;
  }

  const { players, mode, header, standings, turn, keypad, sheet }: Props = $props();
</script>

<main class={{ 'with-sheet': sheet }}>
  <div class={['felt table', mode, { crowded: players > 5 }]} {@attach withoutMouseFocus}>
    <div class="header">{@render header()}</div>
    <div class="standings">{@render standings()}</div>
    <div class="turn">{@render turn()}</div>
    <div class="keypad">{@render keypad()}</div>
  </div>
  {@render sheet?.()}
</main>

<style>
  main {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
  }

  /* The turn and the pad have fixed heights, and the standings take all that is left. */
  .table {
    --key: clamp(44px, 11dvh - 26px, 84px);
    --digit: clamp(44px, 6dvh + 6px, 64px);
    --row: clamp(max(44px, var(--caption) * 2.75), 5.8dvh, 58px);
    --gap: clamp(4px, 1dvh - 2px, 8px);
    --status-size: max(var(--caption), clamp(min(0.84rem, 17px), min(1.8dvh, 3.8vw), 17px));

    display: grid;
    grid-template:
      'header' auto
      'standings' minmax(2.75rem, 1fr)
      'turn' auto
      'keypad' auto / minmax(0, 1fr);
    padding: env(safe-area-inset-top) max(8px, env(safe-area-inset-right))
      max(6px, env(safe-area-inset-bottom)) max(8px, env(safe-area-inset-left));
  }

  .crowded {
    --key: clamp(44px, 11dvh - 34px, 72px);
  }

  /* One row of faces leaves room for eight totals on a small phone with its browser's bars showing. */
  @media (max-height: 38em) {
    .crowded {
      --pad-columns: 6;
    }
  }

  .over {
    grid-template-areas: 'header' 'turn' 'standings' 'keypad';
    grid-template-rows: auto auto minmax(2.75rem, 1fr) auto;
  }

  /* Each part is laid out on its own, so that a tap redraws only what it changed. */
  .table > div {
    contain: layout style;
  }

  .header {
    grid-area: header;
  }

  .standings {
    grid-area: standings;
  }

  .turn {
    grid-area: turn;
    padding-block: calc(var(--gap) - 3px);
  }

  .keypad {
    grid-area: keypad;
    align-self: end;
  }

  .with-sheet {
    grid-template-columns: clamp(24rem, 50%, 38rem) minmax(0, 1fr);
  }

  .with-sheet .table {
    padding: 0.25rem 1rem 0.75rem;
  }

  @media (min-width: 46em) and (min-height: 34em) and (max-height: 56em) {
    .table {
      --pad-columns: 6;
      --key: 58px;
    }
  }

  @media (orientation: landscape) and (min-width: 540px) and (max-height: 33.99em) {
    .table {
      --pad-columns: 6;
      --key: clamp(44px, 13dvh, 56px);
      --slot-gap: 2px;
      --gap: 2px;

      grid-template:
        'header standings' auto
        'turn standings' minmax(2.75rem, 1fr)
        'turn keypad' auto / minmax(0, 1fr) minmax(0, 1.02fr);
      column-gap: 6px;
      padding: 3px max(4px, env(safe-area-inset-right)) max(3px, env(safe-area-inset-bottom))
        max(6px, env(safe-area-inset-left));
    }

    .points {
      --gap: 4px;

      grid-template-areas: 'standings header' 'standings keypad' 'turn keypad';
    }

    .turn {
      align-self: center;
      padding: 0;
    }
  }
</style>
