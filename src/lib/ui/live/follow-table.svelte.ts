import { untrack } from 'svelte';
import { goto } from '$app/navigation';
import { page } from '$app/state';
import { rooms } from '$lib/live/room/rooms.svelte';
import { address } from '../common/addresses';
import { announceTurn } from '../play/cues.svelte';
import { buzzOn } from './buzz';

/** The screens that show the game in play, and so go on to the next. A sheet or a review stays. */
const FOLLOWING = ['/game', '/display'] as const;

/** Moves on when the table does, and buzzes at this phone's turn. Call it while a component starts. */
export function followTable(): void {
  $effect(() => {
    const { move } = rooms;
    untrack(() => {
      const path = FOLLOWING.find((each) => each === page.route.id);
      if (move && path && page.url.searchParams.get('id') === move.from)
        void goto(address(path, { id: move.to }), { replaceState: true });
    });
  });

  const isOwnTurn = $derived.by(() => {
    const room = rooms.current;
    return (
      room !== null &&
      room.view.connection !== 'otherTab' &&
      room.live?.state.up?.next.name === room.view.name
    );
  });
  $effect(() => {
    if (isOwnTurn && untrack(() => buzzOn.value)) announceTurn();
  });
}
