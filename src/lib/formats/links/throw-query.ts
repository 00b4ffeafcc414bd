import type { DisputedThrow } from '$lib/game/disputed-throw';
import type { Face } from '$lib/scoring/dice';
import type { Setting } from '$lib/scoring/verdict';

// A throw and the turn around it, as the referee's address has them. `Dispute` reads them.

export type Query = Record<string, string | undefined>;

/** What the keys for the dice that a game is waiting for begin with. */
export const NEXT = 'next.';

function turnQuery({ aside, room, isAfterHotDice, misses }: Setting, prefix = ''): Query {
  return {
    [`${prefix}aside`]: aside?.join(''),
    [`${prefix}room`]: room?.toString(),
    [`${prefix}hot`]: isAfterHotDice ? 'yes' : undefined,
    [`${prefix}missed`]: misses ? String(misses) : undefined,
  };
}

export function throwQuery(faces: readonly Face[], setting: Setting): Query {
  const { thrown = 0 } = setting;
  return {
    dice: faces.join(''),
    of: faces.length > 0 && thrown > faces.length ? String(thrown) : undefined,
    ...turnQuery(setting),
  };
}

export function disputeQuery({ faces, setting, next }: DisputedThrow): Query {
  return {
    ...throwQuery(faces, setting),
    [`${NEXT}of`]: next.thrown?.toString(),
    ...turnQuery(next, NEXT),
  };
}
