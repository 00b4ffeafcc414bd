<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    players: number;
    header: Snippet;
    standings: Snippet;
    children: Snippet;
    keypad: Snippet;
    sheet?: Snippet;
  }

  const { players, header, standings, children, keypad, sheet }: Props = $props();
</script>

<main class={{ 'with-sheet': sheet }}>
  <div class={['felt table', { few: players <= 4 }]}>
    <div class="header">{@render header()}</div>
    <div class="standings">{@render standings()}</div>
    <div class="turn">{@render children()}</div>
    <div class="keypad">{@render keypad()}</div>
  </div>
  {@render sheet?.()}
</main>

<style>
  /* It fills the screen and no more, so that the pad stays put. Only large text makes it scroll. */
  main {
    display: grid;
    flex: 1 1 0;
    contain: size;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 33rem;
  }

  .table {
    --spare: 0rem;
    --key: clamp(2.75rem, 17dvh - 3.75rem + var(--spare) / 4, 5.5rem);
    --slot: clamp(2.75rem, 6.6dvh, 4rem);
    --turn-gap: clamp(4px, 4dvh - 21px + var(--spare) / 10, 16px);
    --points-size: clamp(3.2rem, 8.5dvh, 5rem);
    --name-size: clamp(1.2rem, min(3.1dvh, 6cqw), 1.8rem);
    --status-size: clamp(0.82rem, min(1.85dvh, 3.85cqw), 1rem);

    display: grid;
    grid-template:
      'header' auto
      'standings' auto
      'turn' minmax(0, 1fr)
      'keypad' auto / minmax(0, 1fr);
    padding: env(safe-area-inset-top) max(10px, env(safe-area-inset-right))
      max(8px, env(safe-area-inset-bottom)) max(10px, env(safe-area-inset-left));
  }

  /* One row of standings leaves room for larger keys. */
  .few {
    --spare: 2.5rem;
  }

  /* Each part is laid out and painted on its own, so that a tap redraws only what it changed. */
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
    display: flex;
    flex-direction: column;
    grid-area: turn;
    justify-content: safe center;
    gap: calc(var(--turn-gap) / 2);
    margin-inline: -6px;
    padding: 4px 6px;
    overflow: hidden auto;
    container-type: size;
  }

  .keypad {
    grid-area: keypad;
    align-self: end;
  }

  .with-sheet {
    grid-template-columns: clamp(24rem, 50%, 36rem) minmax(0, 1fr);
  }

  .with-sheet .table {
    --key: clamp(2.75rem, 15dvh - 3rem, 6rem);
    --slot: clamp(2.75rem, min(6.6dvh, 6.5vw), 4rem);

    padding: 0.25rem 1rem 1rem;
  }

  @media (min-width: 64em) and (min-height: 44em) {
    .table {
      --standing-size: 1.2rem;
    }
  }

  /* With large text or a tiny window, the page scrolls as a whole. */
  @media (max-width: 33.99em) and (max-height: 32.99em) {
    main {
      flex: 1 0 auto;
      min-height: 0;
      contain: none;
    }

    .table {
      --key: 52px;
      --turn-gap: 6px;
    }

    .turn {
      container-type: inline-size;
    }
  }

  @media (orientation: landscape) and (min-width: 34em) and (max-height: 33.99em) {
    main {
      min-height: 19rem;
    }

    .table {
      --key: clamp(2.75rem, 30dvh - 4rem, 4rem);

      grid-template:
        'header standings' var(--target)
        'turn standings' minmax(0, 1fr)
        'turn keypad' auto / minmax(0, 1fr) minmax(0, 1fr);
      column-gap: 12px;
    }

    .standings {
      --standing-size: min(1rem, 2.25vw);
      --standings-height: 100%;
      min-height: 0;
      padding-block: 6px;
    }
  }
</style>
