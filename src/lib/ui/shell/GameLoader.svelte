<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { page } from '$app/state';
  import { watchWrites } from '$lib/storage/database/stored-games';
  import { LiveGame } from '$lib/storage/play/live-game.svelte';
  import { openGame } from '$lib/storage/play/open-games';
  import { gameAddress } from '../common/addresses';
  import Notice from './Notice.svelte';

  const { children }: { children: Snippet<[LiveGame]> } = $props();
  const id = $derived(page.url.searchParams.get('id') ?? '');
  let opened = $state.raw<Awaited<ReturnType<typeof openGame>> | null>(null);

  async function open(wanted: string): Promise<void> {
    // Opening reads the game, and the effect below must not run again at each of its taps.
    const result = await untrack(() => openGame(wanted));
    if (wanted === id) opened = result;
  }

  $effect(() => {
    // The router announces the title on arrival, and it must not be that of the page before.
    document.title = 'Farkle Scorekeeper';
    opened = null;
    void open(id);
    return watchWrites(() => (opened?.ok ? opened.value.refresh() : open(id)));
  });
</script>

{#if opened?.ok}
  {const live = $derived(opened.value)}
  {#if live.clash}
    <Notice
      text="This game changed in another tab, so your last tap was not recorded. This is the game as it stands."
    >
      {#if live.clash.copyId}
        <a class="button" href={gameAddress(live.clash.copyId)}>Open this tab’s copy</a>
      {/if}
      <button class="button" onclick={() => (live.clash = null)}>OK</button>
    </Notice>
  {/if}
  {@render children(live)}
{:else if opened}
  {const why = $derived(opened.refusal)}
  {#await import('./UnopenedGame.svelte') then { default: UnopenedGame }}
    <UnopenedGame {id} {why} retry={() => open(id)} />
  {/await}
{:else}
  <main class="felt"><h1>Opening the game…</h1></main>
{/if}

<style>
  main {
    display: grid;
    flex: 1;
    place-items: center;
  }

  h1 {
    animation: late 0.6s step-end;
  }

  @keyframes late {
    from {
      visibility: hidden;
    }
  }
</style>
