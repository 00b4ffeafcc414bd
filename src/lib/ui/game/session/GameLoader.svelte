<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { page } from '$app/state';
  import { loadPeopleAndRules } from '$lib/storage/library/rematch';
  import type { ActiveGame } from '$lib/storage/play/active-game.svelte';
  import { openGame, showGame } from '$lib/storage/play/open-games';
  import t from '$messages/shell';
  import { gameAddress } from '$lib/ui/kit/navigation/addresses';
  import { getFeatures } from './features';
  import { followUndoneRenames } from './follow-renames.svelte';
  import Notice from '$lib/ui/kit/page/Notice.svelte';
  import { Stored } from '$lib/ui/kit/page/stored.svelte';
  import UnopenedGame from './UnopenedGame.svelte';

  type Opened = Awaited<ReturnType<typeof openGame>>;

  const { children, onunopened }: { children: Snippet<[ActiveGame]>; onunopened?: () => void } =
    $props();
  const { sharing, events } = getFeatures();
  const id = $derived(page.url.searchParams.get('id') ?? '');
  const stored = new Stored(open, () => id);
  const opened = $derived(stored.value);
  const shown = $derived(opened?.ok ? opened.value : null);

  /** For the players' colours and for a rematch. The game does not wait for them. */
  function readLibrary(): void {
    loadPeopleAndRules().catch(() => undefined);
  }

  async function open(last: Opened | null): Promise<Opened> {
    if (last?.ok) return last.value.refresh().then(() => last);
    // The router announces the title on arrival, and it must not be that of the page before.
    if (!last) document.title = t.appName;
    const wanted = id;
    // A shared game must not take a tap before it has found its table again.
    await sharing?.resume();
    const result = await openGame(wanted);
    readLibrary();
    if (!result.ok && wanted === id) onunopened?.();
    return result;
  }

  followUndoneRenames(() => shown?.game ?? null);
  $effect(() => (shown ? untrack(() => showGame(shown)) : undefined));
</script>

<!-- People and rules may have been edited in another tab or window meanwhile. -->
<svelte:window onfocus={readLibrary} />

{#if opened?.ok}
  {const active = $derived(opened.value)}
  {#if active.clash}
    <Notice text={active.clash.copyId ? t.clashWithCopy : t.clash}>
      {#if active.clash.copyId}
        <a class="button" href={gameAddress(active.clash.copyId)}>{t.openCopy}</a>
      {/if}
      <button class="button" onclick={() => (active.clash = null)}>{t.ok}</button>
    </Notice>
  {/if}
  {#if events}<events.GameBar {active} />{/if}
  {@render children(active)}
{:else if opened}
  <UnopenedGame {id} why={opened.refusal} retry={() => stored.reload()} />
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
