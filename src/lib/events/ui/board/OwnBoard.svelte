<script lang="ts">
  import { address } from '$lib/ui/kit/navigation/addresses';
  import words from '$messages/event';
  import t from '$messages/organizer';
  import { publicBoardOf } from '../../board';
  import { getHostedEvent } from '../hosted-event.svelte';
  import { isUnreachable, linkAt, originsForOthers } from '../links';
  import BoardView from './BoardView.svelte';

  /** The board in a second window of the organizer's browser, which needs no network. */
  const hosted = getHostedEvent();
  const { event } = hosted;
  const { id, keys } = event.state;
  const { isUp, addresses } = $derived(hosted.connection);
  const link = $derived(linkAt(originsForOthers(addresses)[0], '/event/board', keys.code));
</script>

<BoardView
  board={publicBoardOf(event.state, hosted.interim)}
  link={isUp && !isUnreachable(addresses) ? link : null}
  problem={hosted.isRunElsewhere ? t.runElsewhere : null}
  back={{ href: address('/event', { id }), label: words.open }}
/>
