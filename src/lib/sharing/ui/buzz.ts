import * as v from 'valibot';
import { replay } from '$lib/game/replay/replay';
import type { RoomScreen } from '../room/room-screen.svelte';
import { Preference } from '$lib/ui/kit/device/preferences.svelte';

export const buzzOn = new Preference('buzz', v.boolean(), false);

/** Whether the player whose phone this is is up. */
export function isOwnTurn({ view, current }: RoomScreen): boolean {
  if (!view || !current || view.connection === 'otherTab') return false;
  return replay(current.confirmed).up?.next.name === view.name;
}
