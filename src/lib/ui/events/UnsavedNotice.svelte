<script lang="ts">
  import type { OpenEvent } from '$lib/events/store/open-event.svelte';
  import { exportEverything } from '$lib/storage/library/export';
  import history from '$messages/history';
  import t from '$messages/event';
  import { numberedFiles } from '../send/save-files';
  import SaveButton from '../send/SaveButton.svelte';
  import Notice from '../shell/Notice.svelte';

  const { event }: { event: OpenEvent } = $props();

  async function backup(): Promise<File[]> {
    return numberedFiles((await exportEverything()).files, 'backup');
  }
</script>

{#if event.fault}<Notice urgent text={t.notSaved}>
    <SaveButton label={history.export} files={backup} />
  </Notice>{/if}
