import type { Summary } from '../summary';
import type { Person } from './people';
import { sumOfTurns, type Career } from './statistics';

export const SEASON_COLUMNS = [
  'wins',
  'games',
  'points',
  'winRate',
  'average',
  'best',
  'farkleRate',
  'hotDice',
] as const;
export type SeasonColumn = (typeof SEASON_COLUMNS)[number];

/** One person's line in the table. A rate is null where there is nothing to divide by. */
export interface SeasonRow extends Record<SeasonColumn, number | null> {
  person: Person;
  /** By the column that the table is sorted on. Level players share a rank. */
  rank: number;
}

interface SeasonFilter {
  /** The first moment that counts, and the first that does not. */
  from?: number;
  until?: number;
  rulesId?: string;
}

export interface SeasonOrder {
  column: SeasonColumn | 'name';
  /** From the least, or for names from the last. */
  isReversed: boolean;
}

/** A night of games can run past midnight, so a day begins at this hour. */
const DAY_BEGINS = 5;

export function startOfTonight(now: number): number {
  const start = new Date(now);
  if (start.getHours() < DAY_BEGINS) start.setDate(start.getDate() - 1);
  return start.setHours(DAY_BEGINS, 0, 0, 0);
}

export function gamesWithin(
  games: readonly Summary[],
  { from = -Infinity, until = Infinity, rulesId }: SeasonFilter,
): Summary[] {
  return games.filter(
    (game) =>
      game.playedAt >= from && game.playedAt < until && (!rulesId || game.rulesId === rulesId),
  );
}

function rowOf({ player, games, wins, points, byRules }: Career): Omit<SeasonRow, 'rank'> {
  const { turns, banked, best, farkles, hotDice } = sumOfTurns([...byRules.values()]);
  const per = (count: number, of: number): number | null => (of > 0 ? count / of : null);
  return {
    person: player,
    games,
    wins,
    points,
    winRate: per(wins, games),
    average: per(banked, turns),
    best,
    farkleRate: per(farkles, turns),
    hotDice,
  };
}

export function seasonTable(
  careers: readonly Career[],
  { column, isReversed }: SeasonOrder,
): SeasonRow[] {
  const rows = careers.map(rowOf);
  const figures = column === 'name' ? 'wins' : column;
  const direction = isReversed && column !== 'name' ? -1 : 1;
  const scoreOf = (row: (typeof rows)[number]): number =>
    direction * (row[figures] ?? direction * -Infinity);
  const ranked = rows.map((row) => ({
    ...row,
    rank: 1 + rows.filter((other) => scoreOf(other) > scoreOf(row)).length,
  }));
  if (column !== 'name') return ranked.sort((a, b) => a.rank - b.rank);
  return ranked.sort((a, b) => a.person.name.localeCompare(b.person.name) * (isReversed ? -1 : 1));
}

/** Who has the most wins, and by how many they are ahead of the rest. Nobody, before any win. */
export function leadersAmong(rows: readonly SeasonRow[]): {
  names: string[];
  wins: number;
  lead: number;
} {
  const [wins = 0, next = 0] = rows.map((row) => row.wins ?? 0).sort((a, b) => b - a);
  const leaders = wins > 0 ? rows.filter((row) => row.wins === wins) : [];
  return { names: leaders.map(({ person }) => person.name), wins, lead: wins - next };
}
