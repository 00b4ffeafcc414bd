import { untrack } from 'svelte';
import { goto } from '$app/navigation';
import { page } from '$app/state';
import type { RoomScreen } from '../room/room-screen.svelte';
import { address } from '$lib/ui/kit/navigation/addresses';
import { announceTurn, wakeAudioOnTaps } from '$lib/ui/kit/device/sounds.svelte';
import { buzzOn, isOwnTurn } from './buzz';

/** The screens that show the game in play, and so go on to the next. A sheet or a review stays. */
const FOLLOWING = ['/game', '/display'] as const;

/** Moves on when the table does, and buzzes at this phone's turn. Call it while a component starts. */
export function followTable(screen: RoomScreen): void {
  $effect(() => {
    const { move } = screen;
    untrack(() => {
      const path = FOLLOWING.find((each) => each === page.route.id);
      if (move && path && page.url.searchParams.get('id') === move.from)
        void goto(address(path, { id: move.to }), { replaceState: true });
    });
  });

  wakeAudioOnTaps(() => buzzOn.value);
  const isUp = $derived(isOwnTurn(screen));
  $effect(() => {
    if (isUp && untrack(() => buzzOn.value)) announceTurn();
  });
}
