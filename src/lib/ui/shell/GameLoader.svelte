<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { page } from '$app/state';
  import { loadPeopleAndRules } from '$lib/storage/library/rematch';
  import { watchWrites } from '$lib/storage/other-tabs';
  import type { LiveGame } from '$lib/storage/play/live-game.svelte';
  import { openGame, showGame } from '$lib/storage/play/open-games';
  import t from '$messages/shell';
  import { gameAddress } from '../common/addresses';
  import { getFeatures } from '../play/features';
  import { followUndoneRenames } from './follow-renames.svelte';
  import Notice from './Notice.svelte';
  import UnopenedGame from './UnopenedGame.svelte';

  const { children, onunopened }: { children: Snippet<[LiveGame]>; onunopened?: () => void } =
    $props();
  const { sharing, events } = getFeatures();
  const id = $derived(page.url.searchParams.get('id') ?? '');
  let opened = $state.raw<Awaited<ReturnType<typeof openGame>> | null>(null);
  const shown = $derived(opened?.ok ? opened.value : null);
  let crash = $state.raw<{ error: unknown } | null>(null);

  /** For the players' colours and for a rematch. The game does not wait for them. */
  function readLibrary(): void {
    loadPeopleAndRules().catch(() => undefined);
  }

  async function open(wanted: string): Promise<void> {
    // A shared game must not take a tap before it has found its table again.
    await untrack(() => sharing?.resume());
    // Opening reads the game, and the effect below must not run again at each of its taps.
    const result = await untrack(() => openGame(wanted));
    readLibrary();
    if (wanted !== id) return;
    opened = result;
    if (!result.ok) onunopened?.();
  }

  function reopen(): void {
    open(id).catch((error) => (crash = { error }));
  }

  followUndoneRenames(() => shown?.game ?? null);

  $effect(() => {
    // The router announces the title on arrival, and it must not be that of the page before.
    document.title = t.appName;
    opened = null;
    reopen();
    return watchWrites(() => (shown ? shown.refresh() : reopen()));
  });
  $effect(() => (shown ? untrack(() => showGame(shown)) : undefined));
  // The error boundary sees only what is thrown in an effect or while rendering.
  $effect(() => {
    if (crash) throw crash.error;
  });
</script>

<!-- People and rules may have been edited in another tab or window meanwhile. -->
<svelte:window onfocus={readLibrary} />

{#if opened?.ok}
  {const live = $derived(opened.value)}
  {#if live.clash}
    <Notice text={live.clash.copyId ? t.clashWithCopy : t.clash}>
      {#if live.clash.copyId}
        <a class="button" href={gameAddress(live.clash.copyId)}>{t.openCopy}</a>
      {/if}
      <button class="button" onclick={() => (live.clash = null)}>{t.ok}</button>
    </Notice>
  {/if}
  {#if events}<events.GameBar {live} />{/if}
  {@render children(live)}
{:else if opened}
  <UnopenedGame {id} why={opened.refusal} retry={reopen} />
{:else}
  <main class="felt"><h1>{t.opening}</h1></main>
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
