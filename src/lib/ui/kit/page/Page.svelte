<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import type { Snippet } from 'svelte';
  import { dotted } from '$lib/words/locale';
  import t from '$messages/shell';
  import { address, gameAddress } from '../navigation/addresses';
  import { returnToGame } from '../navigation/history-steps';

  interface Props {
    title: string;
    /** The game that this screen was opened from, and leads back to. */
    gameId?: string | null;
    wide?: boolean;
    children: Snippet;
  }

  const { title, gameId, wide = false, children }: Props = $props();

  function onclick(event: MouseEvent): void {
    if (!gameId || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    void returnToGame(gameId);
  }
</script>

<svelte:head><title>{dotted([title, t.appName])}</title></svelte:head>

<header class={['felt no-print', { wide }]}>
  <a
    class="button plain"
    href={gameId ? gameAddress(gameId) : address('/')}
    {onclick}
    aria-label={gameId ? t.backToGame : t.home}
  >
    <ChevronLeft />{gameId ? t.game : t.home}
  </a>
  <h1>{title}</h1>
</header>
<main class={['stack', { wide }]} data-sveltekit-replacestate={gameId ? '' : undefined}>
  {@render children()}
</main>

<style>
  header,
  main {
    --width: 40rem;

    padding-inline: max(
      12px,
      env(safe-area-inset-left),
      env(safe-area-inset-right),
      (100% - var(--width)) / 2
    );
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
