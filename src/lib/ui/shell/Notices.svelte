<script lang="ts">
  import { page } from '$app/state';
  import { FAULT_TEXT, health } from '$lib/storage/database/health.svelte';
  import { unsavedGames } from '$lib/storage/play/open-games';
  import { downloadGames } from '../common/download';
  import Notice from './Notice.svelte';
  import { updates } from './updates.svelte';

  const fault = $derived(Object.values(health.faults).at(0));
  const inGame = $derived(page.url.searchParams.has('id') || page.url.searchParams.has('game'));
  const text = $derived(
    health.outdated
      ? 'Not saved: a newer version is open in another tab. Reload to go on saving.'
      : fault && `Not saved: ${FAULT_TEXT[fault]}. Play on, and export to be safe.`,
  );

  function reload(): void {
    if (updates.ready) updates.apply();
    else location.reload();
  }
</script>

{#if text}
  <Notice urgent {text}>
    {#if health.outdated}<button class="button" onclick={reload}>Reload</button>{/if}
    {#if fault}
      <button class="button" onclick={() => downloadGames({ games: unsavedGames() })}>
        Export game
      </button>
    {/if}
  </Notice>
{:else if updates.ready && !inGame}
  <Notice text="A new version is ready. Your games stay as they are.">
    <button class="button" onclick={reload}>Update now</button>
  </Notice>
{/if}
