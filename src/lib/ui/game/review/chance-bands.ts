import type { Shares, Swing } from '$lib/advice/review/chances';
import type { PlayerId } from '$lib/game/record/record';

/** One player's part of a chart of chances: from the top, where it begins and ends after each turn. */
interface Band {
  tops: number[];
  bottoms: number[];
}

/** The first column is the start of the game. Those who join later have no share until they do. */
export function bandsOf(ids: readonly PlayerId[], swings: readonly Swing[]): Band[] {
  const columns: Shares[] = [swings[0].before, ...swings.map(({ after }) => after)];
  let tops = columns.map(() => 0);
  return ids.map((id) => {
    const band = {
      tops,
      bottoms: columns.map((shares, column) => tops[column] + (shares[id] ?? 0)),
    };
    tops = band.bottoms;
    return band;
  });
}

/** Where a band has the tallest clear box that is this many columns wide. */
export function roomiest(
  { tops, bottoms }: Band,
  span: number,
): { column: number; top: number; bottom: number } {
  let best = { column: 0, top: 0, bottom: 0 };
  for (let column = 0; column + span < tops.length; column++) {
    const top = Math.max(...tops.slice(column, column + span + 1));
    const bottom = Math.min(...bottoms.slice(column, column + span + 1));
    if (bottom - top > best.bottom - best.top) best = { column: column + span / 2, top, bottom };
  }
  return best;
}

/** Moves marks apart where they would lie on one another, and keeps them short of the end. */
export function spacedOut(places: readonly number[], gap: number, end: number): number[] {
  let limit = end + gap;
  return places
    .toReversed()
    .map((place) => (limit = Math.min(place, limit - gap)))
    .reverse();
}
