<script lang="ts">
  import { untrack } from 'svelte';
  import type { OpenEvent } from '$lib/events/store/open-event.svelte';
  import { HostedEvent } from '../hosted-event.svelte';
  import { isUnreachable, linkForOthers } from '../links';
  import BoardView from './BoardView.svelte';

  /** The board in a second window of the organizer's browser, which needs no network. */
  const { event }: { event: OpenEvent } = $props();
  const hosted = untrack(() => new HostedEvent(event));
  const { isUp, addresses } = $derived(hosted.connection);
  const link = $derived(linkForOthers('/event/board', event.state.keys.code, addresses));
</script>

<BoardView board={hosted.board} link={isUp && !isUnreachable(addresses) ? link : null} />
