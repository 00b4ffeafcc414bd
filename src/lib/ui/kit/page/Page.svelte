<script lang="ts">
  import type { Snippet } from 'svelte';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import { dotted } from '$lib/words/locale';
  import t from '$messages/shell';
  import { address } from '../navigation/addresses';
  import GameLink from './GameLink.svelte';

  interface Props {
    title: string;
    /** The game that this screen was opened from, and leads back to. */
    gameId?: string | null;
    /** Where it leads back to otherwise. */
    back?: { href: string; label: string };
    wide?: boolean;
    children: Snippet;
  }

  const {
    title,
    gameId,
    back = { href: address('/'), label: t.home },
    wide = false,
    children,
  }: Props = $props();
</script>

<svelte:head><title>{dotted([title, t.appName])}</title></svelte:head>

<header class={['no-print', { wide }]}>
  {#if gameId}
    <GameLink id={gameId} class="button plain" aria-label={t.backToGame}><ChevronLeft /></GameLink>
  {:else}
    <a class="button plain" href={back.href} aria-label={back.label}><ChevronLeft /></a>
  {/if}
  <h1>{title}</h1>
</header>
<main class={{ wide }} data-sveltekit-replacestate={gameId ? '' : undefined}>
  {@render children()}
</main>

<style>
  header,
  main {
    --width: 36rem;

    padding-inline: max(
      min(var(--space-4), 4vw),
      env(safe-area-inset-left),
      env(safe-area-inset-right),
      (100% - var(--width)) / 2
    );
  }

  .wide {
    --width: 68rem;
  }

  header {
    display: grid;
    grid-template-columns: var(--space-5) minmax(0, 1fr) var(--space-5);
    align-items: center;
    padding-block: max(var(--space-1), env(safe-area-inset-top)) var(--space-1);
  }

  header > :global(.button.plain) {
    justify-self: center;
    max-width: none;
    padding: 0;
    color: inherit;
  }

  header :global(svg) {
    width: 24px;
    height: 24px;
  }

  h1 {
    padding-inline: var(--space-3);
    font-size: var(--text-body);
    text-align: center;
  }

  main {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--space-3);
    padding-block: var(--space-1) max(var(--space-4), env(safe-area-inset-bottom));
  }

  /* WebKit breaks pages well only in block layout. */
  @media print {
    main {
      display: block;
      padding: 0;
    }
  }
</style>
