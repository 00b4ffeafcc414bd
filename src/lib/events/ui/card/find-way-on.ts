import { address } from '$lib/ui/kit/navigation/addresses';
import words from '$messages/event';
import t from '$messages/eventTable';
import type { HeldCard } from '../../store/held-cards';
import { eventWith } from '../../store/open-event.svelte';
import { waysOn } from './ways-on';

/** A table goes on to the board, or to the event itself if this device is the organizer's. */
export async function findWayOn({ gameId, card }: HeldCard): Promise<void> {
  waysOn.set(gameId, { href: `${address('/event/board')}#${card.code}`, label: t.whereNext });
  const own = await eventWith(card).catch(() => undefined);
  if (own) waysOn.set(gameId, { href: address('/event', { id: own.state.id }), label: words.open });
}
