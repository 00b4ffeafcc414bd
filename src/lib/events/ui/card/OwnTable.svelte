<script lang="ts">
  import { untrack } from 'svelte';
  import type { OpenEvent } from '../../store/open-event.svelte';
  import { watchWrites } from '$lib/storage/other-tabs';
  import { HostedEvent } from '../hosted-event.svelte';
  import type { TableConnection } from './table-connection.svelte';

  /** Keeps the event running while its organizer scores one of its tables. */
  const { event, link }: { event: OpenEvent; link: TableConnection } = $props();
  const hosted = untrack(() => new HostedEvent(event));

  $effect(() => untrack(() => link.reportTo(hosted.server)));
  $effect(() => watchWrites(() => event.sync()));
</script>
