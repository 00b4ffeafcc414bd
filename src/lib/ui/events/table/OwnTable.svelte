<script lang="ts">
  import { untrack } from 'svelte';
  import type { OpenEvent } from '$lib/events/store/open-event.svelte';
  import { watchWrites } from '$lib/storage/other-tabs';
  import { Hall } from '../hall.svelte';
  import UnsavedNotice from '../UnsavedNotice.svelte';
  import type { TableLink } from './table-link.svelte';

  /** Keeps the event running while its organizer scores one of its tables. */
  const { event, link }: { event: OpenEvent; link: TableLink } = $props();
  const hall = untrack(() => new Hall(event));

  $effect(() => untrack(() => link.reportTo(hall)));
  $effect(() => watchWrites(() => event.sync()));
</script>

<UnsavedNotice {event} />
