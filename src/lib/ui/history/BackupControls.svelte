<script lang="ts">
  import type { EventMerge } from '$lib/events/store/import';
  import type { Backup } from '$lib/formats/backup';
  import { readBackup } from '$lib/formats/read-backup';
  import type { PersonChange } from '$lib/reports/people/changes';
  import { exportEverything } from '$lib/storage/library/export';
  import { importBackup } from '$lib/storage/library/import';
  import { backupRefusalText } from '$lib/words/transfer';
  import t from '$messages/history';
  import { address } from '../common/addresses';
  import PeopleChanges from '../players/PeopleChanges.svelte';
  import { numberedFiles } from '../send/save-files';
  import SaveButton from '../send/SaveButton.svelte';
  import { failureText } from '../shell/failure';
  import { reportText } from './import-report';

  /** Reading the file takes about this much of an import's time. */
  const READ_SHARE = 0.3;

  const { onimported }: { onimported: () => Promise<void> } = $props();
  let progress = $state<number | null>(null);
  let said = $state.raw<{ text: string; failed: boolean; people?: PersonChange[] }>({
    text: '',
    failed: false,
  });
  /** What to say of a backup once its files have been saved. */
  let exported = { text: '', failed: false };

  async function makeBackup(): Promise<File[] | null> {
    const { files, games, events, damaged, whole } = await exportEverything();
    const isEmpty = !whole && games + events === 0;
    said = { text: isEmpty ? t.notExported : '', failed: isEmpty };
    const sentences = [
      t.exported({ games, damaged, whole }),
      events > 0 ? t.withEvents({ count: events }) : '',
    ];
    exported = { text: sentences.join(' ').trim(), failed: !whole };
    return isEmpty ? null : numberedFiles(files, 'backup');
  }

  async function importEventsIn({ eventFacts }: Backup): Promise<EventMerge[]> {
    if (eventFacts.length === 0) return [];
    const { importEvents } = await import('$lib/events/store/import');
    return importEvents(eventFacts);
  }

  async function importFile(file: File): Promise<typeof said> {
    const backup = await readBackup(file, (fraction) => (progress = fraction * READ_SHARE));
    if (!backup.ok) return { text: backupRefusalText(backup.refusal), failed: true };
    const report = await importBackup(
      backup.value,
      (fraction) => (progress = READ_SHARE + fraction * (1 - READ_SHARE)),
    );
    const events = await importEventsIn(backup.value);
    await onimported();
    return { text: reportText(report, events), failed: false, people: report.people };
  }

  async function onchange({
    currentTarget: input,
  }: {
    currentTarget: HTMLInputElement;
  }): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    progress = 0;
    said = { text: '', failed: false };
    said = await importFile(file).catch((error) => ({ text: failureText(error), failed: true }));
    progress = null;
    // Emptied, so that choosing the same file again counts as a change.
    input.value = '';
  }
</script>

<div class="row">
  <SaveButton label={t.export} files={makeBackup} onsaved={() => (said = exported)} />
  <label class="button">{t.import}<input type="file" {onchange} /></label>
  {#if progress !== null}<progress aria-label={t.importing} value={progress}></progress>{/if}
  <div role="status" class="stack">
    <p class={{ problem: said.failed }}>{said.text}</p>
    {#if said.people?.length}
      <PeopleChanges changes={said.people} />
      <a class="button" href={address('/players')}>{t.checkPlayers}</a>
    {/if}
  </div>
</div>

<style>
  .row > :global(.button) {
    flex: 1 1 8rem;
  }

  progress,
  .stack {
    width: 100%;
    accent-color: var(--accent);
  }

  .stack a {
    justify-self: start;
  }

  .stack:has(p:empty) {
    margin-top: -0.5rem;
  }
</style>
