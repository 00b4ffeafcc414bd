<script lang="ts">
  import { page } from '$app/state';
  import { health } from '$lib/storage/health.svelte';
  import { EVENTS_ID, unsavedFacts } from '$lib/storage/library/event-facts';
  import { unsavedGames } from '$lib/storage/play/open-games';
  import rescue from '$messages/rescue';
  import t from '$messages/shell';
  import { gameIdIn } from '$lib/ui/kit/navigation/addresses';
  import { updates } from '../updates/updates.svelte';
  import ExportBackup from '$lib/ui/kit/send/ExportBackup.svelte';
  import { gameFiles } from '$lib/ui/kit/send/save-files';
  import SaveButton from '$lib/ui/kit/send/SaveButton.svelte';
  import Notice from '$lib/ui/kit/page/Notice.svelte';
  import Unreadable from './Unreadable.svelte';

  const fault = $derived(Object.values(health.faults).at(0));
  const isEventUnsaved = $derived(EVENTS_ID in health.faults);
  const inGame = $derived(gameIdIn(page.url) !== null);
  const cause = $derived(health.outdated ? 'outdated' : health.isBlocked ? 'blocked' : fault);
  // On some iPhones only a reload brings storage back, and it is safe once the journal has the game.
  const offersReload = $derived(
    cause === 'outdated' || (cause === 'failed' && !health.isUnjournalled),
  );
  let hasHeard = $state(false);

  function onbeforeunload(event: BeforeUnloadEvent): void {
    if (health.isUnjournalled && unsavedGames().length + unsavedFacts().length > 0)
      event.preventDefault();
  }
</script>

<svelte:window {onbeforeunload} />

{#if cause}
  <Notice urgent text={isEventUnsaved && cause === fault ? t.notSaved.event : t.notSaved[cause]}>
    {#if offersReload}<button class="button" onclick={() => updates.reload()}>
        {t.reload}
      </button>{/if}
    {#if isEventUnsaved}
      <ExportBackup />
    {:else if fault}
      <SaveButton label={rescue.exportGame} files={() => gameFiles({ games: unsavedGames() })} />
    {/if}
  </Notice>
{:else if health.isUnjournalled && !hasHeard}
  <Notice text={t.unjournalled}>
    <button class="button" onclick={() => (hasHeard = true)}>{t.ok}</button>
  </Notice>
{:else if health.unreadable.length > 0}
  <Unreadable />
{:else if updates.ready && !inGame}
  <Notice text={t.updateReady}>
    <button class="button" onclick={() => updates.reload()}>{t.updateNow}</button>
  </Notice>
{/if}
