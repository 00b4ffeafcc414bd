import type { Settings } from './record';

/** For first place at a table. Last gets none, so every size of table averages half of this. */
const FIRST_PLACE_POINTS = 60;
/** Sums of sevenths must not differ by rounding. */
const PRECISION = 1e6;

/** All that someone is ranked by. */
export interface Figures {
  /** Over every game but the final table's. */
  total: number;
  placePoints: number;
  /** Their total at the final table, once they have one. */
  final: number | null;
  /** 0 for all but the finalists, who have more the better their place there is. */
  tier: number;
}

/** Level players split the points for their places. */
export function placePoints(own: number, all: readonly number[]): number {
  const rivals = all.length - 1;
  if (rivals === 0) return FIRST_PLACE_POINTS / 2;
  const beaten = all.filter((other) => other < own).length;
  const level = all.filter((other) => other === own).length - 1;
  return (FIRST_PLACE_POINTS * (beaten + level / 2)) / rivals;
}

function compare(a: Figures, b: Figures): number {
  if (a.tier !== b.tier || a.final !== null) return b.tier - a.tier;
  return Math.round((b.placePoints - a.placePoints) * PRECISION) || b.total - a.total;
}

/** Leader first. Level players share a rank. */
export function ranked<Row extends Figures>(rows: Iterable<Row>): (Row & { rank: number })[] {
  let rank = 0;
  return [...rows].sort(compare).map((row, place, sorted) => {
    if (place === 0 || compare(sorted[place - 1], row) !== 0) rank = place + 1;
    return { ...row, rank };
  });
}

/** Which of someone's figures decides their place. */
export function decidingFigure(
  { final }: Figures,
  ranking: Settings['ranking'],
): 'final' | Settings['ranking'] {
  return final === null ? ranking : 'final';
}
