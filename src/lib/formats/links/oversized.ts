import * as v from 'valibot';
import type { Flaw } from '../flaw';

// A few bytes of a link can unpack into a table or a turn that takes minutes to replay and draw.
// Both limits are far past any real game, with room for joins that were undone.
const MOST_JOINS = 100;
const MOST_TAPS = 10_000;

const EntriesSchema = v.object({ entries: v.array(v.object({ kind: v.unknown() })) });
const DraftSchema = v.object({
  draft: v.object({ taps: v.union([v.string(), v.array(v.unknown())]) }),
});

/** What is too large in a game that has yet to be checked, if anything is. */
export function oversizedPart(found: unknown): Flaw | null {
  const entries = v.is(EntriesSchema, found) ? found.entries : [];
  if (entries.filter(({ kind }) => kind === 'join').length > MOST_JOINS)
    return { code: 'damaged', cause: 'playerCount', part: 'players' };
  const taps = v.is(DraftSchema, found) ? found.draft.taps : [];
  const { length } = typeof taps === 'string' ? taps.split(' ') : taps;
  return length > MOST_TAPS ? { code: 'damaged', cause: 'taps', part: 'draft' } : null;
}
