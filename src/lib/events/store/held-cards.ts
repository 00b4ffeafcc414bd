import * as v from 'valibot';
import { parseJson } from '$lib/util/plain-data';
import { TimeSchema } from '$lib/formats/schema/fields';
import { readLocalText, writeLocalText } from '$lib/storage/local';
import type { Card } from '../cards';
import { ReportSchema } from '../formats/facts';
import { packCard, unpackCard } from '../formats/links';
import type { Delivery } from '../protocol/reporter';
import { EVENT_FORMAT } from '../record';
import { REPORT_REFUSALS } from '../reports';
import { CARD_PREFIX, gamesWithCards } from './card-keys';

/** After this a table's game is an ordinary one, and its phone connects to nothing. */
const KEPT_MS = 2 * 24 * 3_600_000;

/** The card that one of this phone's games was started from. */
export interface HeldCard {
  gameId: string;
  card: Card;
  startedAt: number;
  delivery: Delivery;
}

const StoredSchema = v.object({
  format: v.literal(EVENT_FORMAT),
  card: v.string(),
  startedAt: TimeSchema,
  delivery: v.object({
    report: v.nullable(ReportSchema),
    isHeard: v.boolean(),
    refusal: v.nullable(v.picklist(REPORT_REFUSALS)),
    endsAt: v.nullable(v.number()),
  }),
});

export function holdCard({ gameId, card, startedAt, delivery }: HeldCard): boolean {
  const stored = { format: EVENT_FORMAT, card: packCard(card), startedAt, delivery };
  return writeLocalText(CARD_PREFIX + gameId, JSON.stringify(stored));
}

function heldFor(gameId: string): HeldCard[] {
  const stored = v.safeParse(StoredSchema, parseJson(readLocalText(CARD_PREFIX + gameId)));
  const card = stored.success && unpackCard(stored.output.card);
  if (!stored.success || !card || !card.ok) return [];
  const { startedAt, delivery } = stored.output;
  return [{ gameId, card: card.value, startedAt, delivery }];
}

/** The cards that this phone holds, once it has let go of old ones. */
export function heldCards(now: number): HeldCard[] {
  const all = gamesWithCards().flatMap(heldFor);
  const isOld = ({ startedAt }: HeldCard): boolean => now - startedAt > KEPT_MS;
  for (const { gameId } of all.filter(isOld)) writeLocalText(CARD_PREFIX + gameId, null);
  return all.filter((held) => !isOld(held));
}
