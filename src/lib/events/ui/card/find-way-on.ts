import { address } from '$lib/ui/kit/navigation/addresses';
import words from '$messages/event';
import t from '$messages/eventTable';
import type { Card } from '../../cards';
import type { HeldCard } from '../../store/held-cards';
import { eventWith } from '../../store/open-event.svelte';
import { waysOn } from './ways-on';

/** This long after a table's game began, the evening has no next seat to offer. */
const EVENING_MS = 4 * 3_600_000;

export function seatingAddress({ code }: Card): string {
  return `${address('/event/board')}#${code}`;
}

/** A table goes on to the board, or to the event itself if this device is the organizer's. */
export async function findWayOn({ gameId, card, startedAt }: HeldCard): Promise<void> {
  if (Date.now() - startedAt > EVENING_MS) return;
  waysOn.set(gameId, { href: seatingAddress(card), label: t.whereNext });
  const own = await eventWith(card).catch(() => undefined);
  if (own) waysOn.set(gameId, { href: address('/event', { id: own.state.id }), label: words.open });
}
