import { PLAYER_RANGE } from '$lib/game/record/record';
import { accept, refuse, type Result } from '$lib/util/result';

/** The players that an address names, if it names any and a game can seat them all. */
export function playersFrom(
  query: URLSearchParams,
): Result<string[] | undefined, { count: number; limit: number }> {
  const names = query.get('players')?.split(',');
  const limit = PLAYER_RANGE.max;
  return names && names.length > limit
    ? refuse({ count: names.length, limit })
    : accept(names?.map((name) => name.trim()));
}
