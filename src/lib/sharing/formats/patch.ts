import * as v from 'valibot';
import type { Entry, Game } from '$lib/game/record/record';
import { hashOf } from '$lib/util/plain-data';
import { restoreGrowth } from '$lib/formats/restore';
import { CountSchema, IdSchema } from '$lib/formats/schema/fields';
import { WholeGameSchema } from './sharing-schema';

/** The start of a game that a phone has: a count of entries, and a digest of those and the set-up. */
export const PrefixSchema = v.object({ id: IdSchema, count: CountSchema, digest: CountSchema });
export type Prefix = v.InferOutput<typeof PrefixSchema>;

/** A game, or only what follows a prefix of it, with the turn in progress. */
export const PatchSchema = v.union([
  v.object({ after: PrefixSchema, growth: v.looseObject({ entries: v.array(v.unknown()) }) }),
  v.object({ whole: WholeGameSchema }),
]);
export type Patch = v.InferOutput<typeof PatchSchema>;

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

export function prefixOf(game: Game): Prefix {
  return { id: game.id, count: game.entries.length, digest: digestOf(game, game.entries.length) };
}

function startsWith(game: Game, { id, count, digest }: Prefix): boolean {
  return id === game.id && count <= game.entries.length && digestOf(game, count) === digest;
}

/** What a phone with this prefix lacks. */
export function patchFor(game: Game, after: Prefix | null): Patch {
  if (!after || !startsWith(game, after)) return { whole: game };
  const { entries, advice, draft, lastAction, actionCount } = game;
  return {
    after,
    growth: { entries: entries.slice(after.count), advice, draft, lastAction, actionCount },
  };
}

/** The game that a patch makes of a known one, or null if it does not fit that game. */
export function withPatch(known: Game | null, patch: Patch): Game | null {
  if ('whole' in patch) return patch.whole;
  if (!known || !startsWith(known, patch.after)) return null;
  const { count } = patch.after;
  const base =
    count === known.entries.length ? known : { ...known, entries: known.entries.slice(0, count) };
  const game = restoreGrowth(base, patch.growth);
  return game.ok ? game.value : null;
}
