<script lang="ts">
  import { untrack } from 'svelte';
  import type { OpenEvent } from '$lib/events/store/open-event.svelte';
  import { Hall } from '../hall.svelte';
  import { isUnreachable, linkForOthers } from '../links';
  import BoardView from './BoardView.svelte';

  /** The board in a second window of the organizer's browser, which needs no network. */
  const { event }: { event: OpenEvent } = $props();
  const hall = untrack(() => new Hall(event));
  const { isUp, addresses } = $derived(hall.connection);
  const link = $derived(linkForOthers('/event/board', event.state.keys.code, addresses));
</script>

<BoardView board={hall.board} link={isUp && !isUnreachable(addresses) ? link : null} />
