import type { PersonId, Settings } from './record';
import {
  eventStandings,
  prizesOf,
  type EventStanding,
  type InterimReport,
  type Prize,
} from './standings';
import { openGameOf, type EventState } from './state';

export interface BoardRow extends Omit<EventStanding, 'games'> {
  /** Where they sit in this game, counting from 0. Null for someone who is not in it. */
  table: number | null;
  seat: number;
}

/** All that a watching screen is told of an event. */
export interface Board {
  name: string;
  ranking: Settings['ranking'];
  game: number;
  games: number;
  isFinal: boolean;
  isOver: boolean;
  endsAt: number | null;
  /** Leader first. */
  rows: BoardRow[];
  prizes: Prize[];
}

export function boardOf(state: EventState, interim: readonly InterimReport[] = []): Board {
  const { name, ranking, games } = state.settings;
  const open = openGameOf(state);
  const places = new Map<PersonId, { table: number; seat: number }>();
  for (const { table, seats } of open?.tables ?? [])
    seats.forEach((id, seat) => places.set(id, { table, seat }));
  return {
    name,
    ranking,
    game: state.games.length,
    games,
    isFinal: open?.isFinal ?? false,
    isOver: state.isOver,
    endsAt: open?.endsAt ?? null,
    rows: eventStandings(state, interim).map(({ games: _, ...row }) => ({
      ...row,
      ...(places.get(row.id) ?? { table: null, seat: 0 }),
    })),
    prizes: state.isOver ? prizesOf(state) : [],
  };
}

/** The people at each table, in seat order. */
export function tablesOn({ rows }: Board): BoardRow[][] {
  const tables: BoardRow[][] = [];
  for (const row of rows.toSorted((a, b) => a.seat - b.seat))
    if (row.table !== null) (tables[row.table] ??= []).push(row);
  return Array.from(tables, (seats = []) => seats);
}

/** Everyone in the first three places, by place. */
export function podiumOf({ rows }: Board): BoardRow[][] {
  return [1, 2, 3]
    .map((place) => rows.filter(({ rank }) => rank === place))
    .filter(({ length }) => length > 0);
}
