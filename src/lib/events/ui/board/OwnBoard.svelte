<script lang="ts">
  import { getHostedEvent } from '../hosted-event.svelte';
  import { isUnreachable, linkForOthers } from '../links';
  import BoardView from './BoardView.svelte';

  /** The board in a second window of the organizer's browser, which needs no network. */
  const hosted = getHostedEvent();
  const { event } = hosted;
  const { isUp, addresses } = $derived(hosted.connection);
  const link = $derived(linkForOthers('/event/board', event.state.keys.code, addresses));
</script>

<BoardView board={hosted.board} link={isUp && !isUnreachable(addresses) ? link : null} />
