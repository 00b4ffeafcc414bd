<script lang="ts">
  import { readBackup } from '$lib/formats/read-backup';
  import { counted } from '$lib/rules/text';
  import { failureText } from '$lib/storage/database/health.svelte';
  import { exportEverything } from '$lib/storage/library/export';
  import { importBackup, reportText } from '$lib/storage/library/import';
  import { download } from '../common/download';

  /** Reading the file takes about this much of an import's time. */
  const READING = 0.3;

  const { onimported }: { onimported: () => Promise<void> } = $props();
  let progress = $state<number | null>(null);
  let said = $state.raw({ text: '', failed: false });

  async function exportAll(): Promise<void> {
    const { text, games, damaged, whole } = await exportEverything();
    if (whole || games > 0) download('backup', 'json', text);
    const exported = `Exported ${counted(games, 'game')}${damaged > 0 ? ` and ${counted(damaged, 'damaged game')}` : ''}.`;
    said = {
      text: whole
        ? exported
        : `${exported} Storage is not answering, so stored games are left out.`,
      failed: !whole,
    };
  }

  async function importFile(file: File): Promise<typeof said> {
    const backup = await readBackup(file, (fraction) => (progress = fraction * READING));
    if (!backup.ok) return { text: `${backup.refusal} Nothing was changed.`, failed: true };
    const report = await importBackup(
      backup.value,
      (fraction) => (progress = READING + fraction * (1 - READING)),
    );
    await onimported();
    return { text: reportText(report), failed: false };
  }

  async function onchange({
    currentTarget: input,
  }: {
    currentTarget: HTMLInputElement;
  }): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    [progress, said] = [0, { text: '', failed: false }];
    said = await importFile(file).catch((error) => ({ text: failureText(error), failed: true }));
    // Emptied, so that choosing the same file again counts as a change.
    [progress, input.value] = [null, ''];
  }
</script>

<div class="row">
  <button class="button grow" onclick={exportAll}>Export backup</button>
  <label class="button grow">Import backup<input type="file" {onchange} /></label>
  {#if progress !== null}<progress aria-label="Importing" value={progress}></progress>{/if}
  <p role="status" class={{ problem: said.failed }}>{said.text}</p>
</div>

<style>
  .grow {
    flex-basis: 8rem;
  }

  progress,
  p {
    width: 100%;
    accent-color: var(--accent);
  }

  p:empty {
    margin-top: -0.5rem;
  }
</style>
