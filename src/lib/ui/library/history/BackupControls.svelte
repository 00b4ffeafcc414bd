<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Upload from '@lucide/svelte/icons/upload';
  import { tick, type Snippet } from 'svelte';
  import { beforeNavigate } from '$app/navigation';
  import { openBackup } from '$lib/formats/read-backup';
  import type { PersonChange } from '$lib/reports/people/changes';
  import { RefusedBackup, importBackup } from '$lib/storage/library/import';
  import { backupRefusalText } from '$lib/words/transfer';
  import t from '$messages/history';
  import missing from '$messages/missingPart';
  import { address } from '$lib/ui/kit/navigation/addresses';
  import { getFeatures } from '$lib/ui/game/session/features';
  import PeopleChanges from '../players/PeopleChanges.svelte';
  import RowText from '$lib/ui/kit/controls/RowText.svelte';
  import ExportBackup from '$lib/ui/kit/send/ExportBackup.svelte';
  import { failureText } from '$lib/ui/kit/page/failure';
  import { reportText } from './import-report';

  /** `children` are further rows of its list. */
  const { onimported, children }: { onimported?: () => Promise<void>; children: Snippet } =
    $props();
  const { events } = getFeatures();
  let progress = $state<number | null>(null);
  let exportProgress = $state<number | null>(null);
  let said = $state.raw<{ text: string; failed: boolean; people?: PersonChange[] }>({
    text: '',
    failed: false,
  });

  let status: HTMLElement;

  // Every other screen would wait for the import as if storage had failed, and a reload undoes it.
  beforeNavigate(({ from, to, cancel }) => {
    if (progress === null || to?.route.id === from?.route.id) return;
    cancel();
    showStatus();
  });

  function showStatus(): void {
    status.scrollIntoView({ block: 'center' });
  }

  async function importFile(file: File): Promise<typeof said> {
    const backup = await openBackup(file);
    if (!backup.ok) return { text: backupRefusalText(backup.refusal), failed: true };
    const hasEvents = backup.value.eventFacts.length > 0;
    const mergeEvents = hasEvents ? await events?.loadMerge().catch(() => null) : undefined;
    if (mergeEvents === null) return { text: missing.eventImport, failed: true };
    const report = await importBackup(backup.value, {
      progress: (fraction) => (progress = fraction),
      mergeEvents,
    });
    await onimported?.();
    return { text: reportText(report), failed: false, people: report.people };
  }

  function whyFailed(error: unknown): string {
    return error instanceof RefusedBackup ? backupRefusalText(error.refusal) : failureText(error);
  }

  async function onchange({
    currentTarget: input,
  }: {
    currentTarget: HTMLInputElement;
  }): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    progress = 0;
    said = { text: t.importing, failed: false };
    said = await importFile(file).catch((error) => ({ text: whyFailed(error), failed: true }));
    progress = null;
    // Emptied, so that choosing the same file again counts as a change.
    input.value = '';
    await tick();
    showStatus();
  }
</script>

<!-- An import holds the database, so an export beside it would take storage for broken. -->
<div class="list">
  <ExportBackup
    icon={Download}
    disabled={progress !== null}
    bind:progress={exportProgress}
    onoutcome={(outcome) => (said = outcome)}
  />
  <label class="item">
    <RowText icon={Upload} title={t.import} /><input
      type="file"
      disabled={progress !== null || exportProgress !== null}
      {onchange}
    />
  </label>
  <div
    bind:this={status}
    role="status"
    class={['stack said', { empty: !said.text && progress === null }]}
  >
    {#if progress !== null}<progress aria-label={t.importing} value={progress || undefined}
      ></progress>{/if}
    <p class={{ problem: said.failed }}>{said.text}</p>
    {#if said.people?.length}
      <PeopleChanges changes={said.people} />
      <a class="button" href={address('/players')}>{t.checkPlayers}</a>
    {/if}
  </div>
  {@render children()}
</div>

<style>
  .list > :global(:is(:disabled, label:has(:disabled))) {
    opacity: 0.6;
  }

  .said {
    padding-block: var(--space-3);
  }

  .said.empty {
    padding: 0;
    border: 0;
  }
</style>
