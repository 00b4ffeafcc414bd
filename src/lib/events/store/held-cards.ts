import * as v from 'valibot';
import { parseJson } from '$lib/util/plain-data';
import { withTimeout } from '$lib/util/timeout';
import { IdSchema, TimeSchema } from '$lib/formats/schema/fields';
import { storeDerived } from '$lib/storage/database/database';
import { readLocalText, writeLocalText } from '$lib/storage/local';
import type { Card } from '../cards';
import { packCard, unpackCard } from '../formats/links';
import { ReportSchema } from '../formats/report';
import type { Delivery } from '../protocol/reporter';
import { EVENT_FORMAT } from '../record';
import { REPORT_REFUSALS } from '../reports';
import { CARD_PREFIX, cardRows, cardsInMemory, gamesWithCards, type CardRow } from './card-keys';

/** After this a table's game is an ordinary one, and its phone connects to nothing. */
const KEPT_MS = 2 * 24 * 3_600_000;
const ROWS_WITHIN_MS = 1000;

/** The card that one of this phone's games was started from. */
export interface HeldCard {
  gameId: string;
  card: Card;
  startedAt: number;
  delivery: Delivery;
}

const StoredSchema = v.object({
  format: v.picklist([1, EVENT_FORMAT]),
  card: v.string(),
  startedAt: TimeSchema,
  delivery: v.object({
    report: v.nullable(ReportSchema),
    // Format 1 did not say who had heard, so its report is sent once more.
    heardBy: v.optional(v.nullable(IdSchema), null),
    refusal: v.nullable(v.picklist(REPORT_REFUSALS)),
    endsAt: v.nullable(v.number()),
  }),
});

function storeRow(gameId: string, text: string | null): void {
  const row: CardRow = { event: CARD_PREFIX + gameId, id: gameId, kind: 'card' };
  // If this fails too, the game's own screen says that nothing is being saved.
  storeDerived(async ({ eventFacts }) => {
    await eventFacts.where({ event: row.event }).delete();
    if (text) await eventFacts.add(Object.assign(row, { text }));
  }).catch(() => undefined);
}

export function holdCard({ gameId, card, startedAt, delivery }: HeldCard): void {
  const text = JSON.stringify({ format: EVENT_FORMAT, card: packCard(card), startedAt, delivery });
  if (!cardsInMemory.has(gameId) && writeLocalText(CARD_PREFIX + gameId, text)) return;
  writeLocalText(CARD_PREFIX + gameId, null);
  cardsInMemory.set(gameId, text);
  storeRow(gameId, text);
}

export function releaseCard(gameId: string): void {
  writeLocalText(CARD_PREFIX + gameId, null);
  cardsInMemory.delete(gameId);
  storeRow(gameId, null);
}

function readCard(gameId: string, text: string | null): HeldCard[] {
  const stored = v.safeParse(StoredSchema, parseJson(text));
  const card = stored.success && unpackCard(stored.output.card);
  if (!stored.success || !card || !card.ok) return [];
  const { startedAt, delivery } = stored.output;
  return [{ gameId, card: card.value, startedAt, delivery }];
}

/** The cards that this phone holds, oldest first, once it has let go of old ones. */
export async function heldCards(now: number): Promise<HeldCard[]> {
  // A database that hangs must not keep back the cards that are not in it.
  const rows = await withTimeout(ROWS_WITHIN_MS, cardRows()).catch(() => []);
  const texts = new Map([
    ...rows.map(({ id, text }) => [id, text ?? null] as const),
    ...gamesWithCards().map(
      (id) => [id, cardsInMemory.get(id) ?? readLocalText(CARD_PREFIX + id)] as const,
    ),
  ]);
  const all = [...texts].flatMap(([gameId, text]) => readCard(gameId, text));
  const isOld = ({ startedAt }: HeldCard): boolean => now - startedAt > KEPT_MS;
  for (const { gameId } of all.filter(isOld)) releaseCard(gameId);
  return all.filter((held) => !isOld(held)).sort((a, b) => a.startedAt - b.startedAt);
}
