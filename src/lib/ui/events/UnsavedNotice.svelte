<script lang="ts">
  import type { OpenEvent } from '$lib/events/store/open-event.svelte';
  import t from '$messages/event';
  import ExportBackup from '../send/ExportBackup.svelte';
  import Notice from '../shell/Notice.svelte';

  const { event }: { event: OpenEvent } = $props();
</script>

{#if event.fault}<Notice urgent text={t.notSaved}><ExportBackup /></Notice>{/if}
