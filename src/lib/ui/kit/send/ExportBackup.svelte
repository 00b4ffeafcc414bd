<script lang="ts" module>
  export interface ExportOutcome {
    text: string;
    failed: boolean;
  }
</script>

<script lang="ts">
  import type { Component } from 'svelte';
  import { exportEverything, type Exported } from '$lib/storage/library/export';
  import t from '$messages/backup';
  import { numberedFiles } from './save-files';
  import SaveButton from './SaveButton.svelte';

  interface Props {
    /** Told what the backup holds and lacks, once it has been saved. */
    onoutcome?: (outcome: ExportOutcome) => void;
    icon?: Component;
    disabled?: boolean;
    /** From 0 to 1 while a backup is being made. */
    progress?: number | null;
  }

  let { onoutcome, icon, disabled, progress = $bindable(null) }: Props = $props();
  let outcome: ExportOutcome = { text: '', failed: false };

  function contentsText({ games, events, damaged, deleted, whole }: Exported): string {
    const sentences = [
      t.exported({ games, damaged, whole }),
      events > 0 && t.withEvents({ count: events }),
      deleted > 0 && t.withoutDeleted({ count: deleted }),
    ];
    return sentences.filter(Boolean).join(' ');
  }

  async function makeBackup(): Promise<File[] | null> {
    const backup = await exportEverything((fraction) => (progress = fraction)).finally(
      () => (progress = null),
    );
    const isEmpty = !backup.whole && backup.games + backup.events === 0;
    onoutcome?.({ text: isEmpty ? t.notExported : '', failed: isEmpty });
    outcome = { text: contentsText(backup), failed: !backup.whole };
    return isEmpty ? null : numberedFiles(backup.files, 'backup');
  }
</script>

<SaveButton
  {icon}
  {disabled}
  label={t.export}
  files={makeBackup}
  onsaved={() => onoutcome?.(outcome)}
/>
{#if progress !== null && progress < 1}<progress aria-label={t.exporting} value={progress}
  ></progress>{/if}
