import * as v from 'valibot';
import type { Entry, Game } from '$lib/game/record/record';
import { hashOf } from '$lib/util/plain-data';
import { restoreGrowth } from '../restore';
import { CountSchema, IdSchema } from '../schema/fields';
import { WholeGameSchema } from './sharing-schema';

/** How much of a game a phone has: so many entries, and a digest of those and of how it began. */
export const HoldingSchema = v.object({ id: IdSchema, count: CountSchema, digest: CountSchema });
export type Holding = v.InferOutput<typeof HoldingSchema>;

/** A game, or only what follows a holding of it. */
export const SliceSchema = v.union([
  v.object({ after: HoldingSchema, growth: v.looseObject({ entries: v.array(v.unknown()) }) }),
  v.object({ whole: WholeGameSchema }),
]);
export type Slice = v.InferOutput<typeof SliceSchema>;

/** The same text for the same data, whatever the order of its keys. */
function canonical(data: unknown): string {
  return JSON.stringify(data, (_, value: unknown) =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
}

// Each entry remembers the digest up to it, so a tap costs the same however long the game is.
const digests = new WeakMap<Entry, number>();

function digestOf({ createdAt, rules, players, starter, entries }: Game, count: number): number {
  let known = count;
  while (known > 0 && !digests.has(entries[known - 1])) known -= 1;
  let digest =
    digests.get(entries[known - 1]) ?? hashOf(canonical([createdAt, rules, players, starter]));
  for (const entry of entries.slice(known, count)) {
    digest = hashOf(digest + canonical(entry));
    digests.set(entry, digest);
  }
  return digest;
}

export function holdingOf(game: Game): Holding {
  return { id: game.id, count: game.entries.length, digest: digestOf(game, game.entries.length) };
}

function holds(game: Game, { id, count, digest }: Holding): boolean {
  return id === game.id && count <= game.entries.length && digestOf(game, count) === digest;
}

/** What a phone with this holding lacks. */
export function sliceOf(game: Game, after: Holding | null): Slice {
  if (!after || !holds(game, after)) return { whole: game };
  const { entries, advice, draft, lastAction, actionCount } = game;
  return {
    after,
    growth: { entries: entries.slice(after.count), advice, draft, lastAction, actionCount },
  };
}

/** The game that a slice makes of a known one, or null if it does not fit on to that. */
export function withSlice(known: Game | null, slice: Slice): Game | null {
  if ('whole' in slice) return slice.whole;
  if (!known || !holds(known, slice.after)) return null;
  const { count } = slice.after;
  const base =
    count === known.entries.length ? known : { ...known, entries: known.entries.slice(0, count) };
  const game = restoreGrowth(base, slice.growth);
  return game.ok ? game.value : null;
}
