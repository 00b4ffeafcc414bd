<script lang="ts">
  import type { Snippet } from 'svelte';
  import { address, gameAddress } from '../common/addresses';
  import Icon from '../common/Icon.svelte';

  interface Props {
    title: string;
    /** The game that this screen was opened from, and leads back to. */
    gameId?: string | null;
    wide?: boolean;
    children: Snippet;
  }

  const { title, gameId, wide = false, children }: Props = $props();
</script>

<svelte:head><title>{title} · Farkle Scorekeeper</title></svelte:head>

<header class={['felt no-print', { wide }]}>
  <a
    class="button plain"
    href={gameId ? gameAddress(gameId) : address('/')}
    aria-label={gameId ? 'Back to the game' : 'Home'}
  >
    <Icon name="back" />{gameId ? 'Game' : 'Home'}
  </a>
  <h1>{title}</h1>
</header>
<main class={['stack', { wide }]}>{@render children()}</main>

<style>
  header,
  main {
    --width: 40rem;

    padding-inline: max(12px, env(safe-area-inset-left), (100% - var(--width)) / 2);
  }

  .wide {
    --width: 68rem;
  }

  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    padding-block: max(0.25rem, env(safe-area-inset-top)) 0.25rem;
  }

  a {
    margin-left: -0.5rem;
    gap: 0.1rem;
  }

  main {
    gap: 1rem;
    padding-block: 1rem max(1rem, env(safe-area-inset-bottom));
  }
</style>
