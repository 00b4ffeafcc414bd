import { address } from '$lib/ui/kit/navigation/addresses';
import words from '$messages/event';
import t from '$messages/eventTable';
import type { HeldCard } from '../../store/held-cards';
import { eventWith } from '../../store/open-event.svelte';
import { boardAddress } from '../links';
import { nextLinks } from './next-links';

/** This long after a table's game began, the evening has no next seat to offer. */
const EVENING_MS = 4 * 3_600_000;

/** A table goes on to the board, or to the event itself if this device is the organizer's. */
export async function findNextLink({ gameId, card, startedAt }: HeldCard): Promise<void> {
  if (Date.now() - startedAt > EVENING_MS) return;
  nextLinks.set(gameId, { href: boardAddress(card.code), label: t.whereNext });
  const own = await eventWith(card).catch(() => undefined);
  if (own)
    nextLinks.set(gameId, { href: address('/event', { id: own.state.id }), label: words.open });
}
