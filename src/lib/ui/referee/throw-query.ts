import type { Face } from '$lib/scoring/dice';
import type { Setting } from '$lib/scoring/verdict';

/** A throw and the turn around it, as the referee's address has them. `Dispute` reads them. */
export function throwQuery(
  faces: readonly Face[],
  { thrown, aside, room, isAfterHotDice, misses }: Setting,
): Record<string, string | undefined> {
  const hasFaces = faces.length > 0;
  return {
    dice: faces.join(''),
    of: thrown && hasFaces && thrown > faces.length ? String(thrown) : undefined,
    aside: aside?.join(''),
    room: room?.toString(),
    hot: isAfterHotDice ? 'yes' : undefined,
    missed: misses ? String(misses) : undefined,
  };
}
