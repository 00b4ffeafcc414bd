<script lang="ts">
  import Globe from '@lucide/svelte/icons/globe';
  import Settings from '@lucide/svelte/icons/settings';
  import type { Snippet } from 'svelte';
  import t from '$messages/home';
  import { address } from '$lib/ui/kit/navigation/addresses';
  import Dice from '$lib/ui/kit/dice/Dice.svelte';

  const { children }: { children: Snippet } = $props();
</script>

<div class="felt hero">
  <div class="bar">
    <a class="button plain" href={address('/language')} aria-label={t.language} title={t.language}>
      <Globe />
    </a>
    <a class="button plain" href={address('/settings')} aria-label={t.settings} title={t.settings}>
      <Settings />
    </a>
  </div>
  <span class="throw" aria-hidden="true">
    <Dice faces={[1, 5, 3, 3, 3, 6]} size="min(42px, 11vw)" />
  </span>
  <h1>{t.title}</h1>
  <p>{t.motto}</p>
  <div class="stack">{@render children()}</div>
</div>

<style>
  .hero {
    padding: env(safe-area-inset-top) var(--margin) var(--space-5);
    border-radius: 0 0 var(--space-5) var(--space-5);
    background-image: var(--cloth);
    text-align: center;
  }

  .bar {
    display: flex;
    justify-content: space-between;
    margin-inline: calc(-1 * var(--space-3));
  }

  .bar .button {
    color: var(--muted);
    font-size: var(--text-body);
  }

  .throw {
    display: block;
    margin-top: clamp(0px, 10dvh - 66px, 48px);
  }

  .throw :global(.dice > :nth-child(odd)) {
    rotate: -6deg;
  }

  .throw :global(.dice > :nth-child(3n + 2)) {
    rotate: 7deg;
  }

  h1 {
    margin-top: var(--space-3);
    font-size: min(var(--text-headline), 8.6vw);
    font-weight: 800;
    letter-spacing: -0.02em;
  }

  p {
    margin-bottom: var(--space-4);
    color: var(--muted);
    text-wrap: balance;
  }
</style>
