import { isLastGame } from './draw/draw';
import type { PersonId, Settings } from './record';
import {
  eventStandings,
  hasPlayed,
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

/** An event as a screen shows it. */
export interface Board {
  name: string;
  ranking: Settings['ranking'];
  game: number;
  games: number;
  isFinal: boolean;
  isOver: boolean;
  endsAt: number | null;
  /** Whether anyone has a total yet, without which the ranks mean nothing. */
  hasStandings: boolean;
  /** Whether the standings leave out the game in progress. */
  isHeldBack: boolean;
  /** Leader first. */
  rows: BoardRow[];
  prizes: Prize[];
}

function boardWith(state: EventState, standings: EventStanding[], isHeldBack: boolean): Board {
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
    hasStandings: standings.some(hasPlayed),
    isHeldBack,
    rows: standings.map(({ games: _, ...row }) => ({
      ...row,
      ...(places.get(row.id) ?? { table: null, seat: 0 }),
    })),
    prizes: state.isOver ? prizesOf(state) : [],
  };
}

/** All that the organizer knows. */
export function boardOf(state: EventState, interim: readonly InterimReport[] = []): Board {
  return boardWith(state, eventStandings(state, interim), false);
}

/** What the hall is told. The last game stays out of it until the organizer names the winners. */
export function publicBoardOf(state: EventState, interim: readonly InterimReport[] = []): Board {
  if (state.isOver || !isLastGame(state)) return boardOf(state, interim);
  return boardWith(state, eventStandings({ ...state, games: state.games.slice(0, -1) }), true);
}

/** The tables in use, each with its people in seat order. */
export function tablesOn({ rows }: Board): { table: number; seats: BoardRow[] }[] {
  const tables: BoardRow[][] = [];
  for (const row of rows.toSorted((a, b) => a.seat - b.seat))
    if (row.table !== null) (tables[row.table] ??= []).push(row);
  return tables.flatMap((seats, table) => ({ table, seats }));
}

/** Everyone in the first three places, by place. An event with no totals has none. */
export function podiumOf({ rows, hasStandings }: Board): BoardRow[][] {
  return (hasStandings ? [1, 2, 3] : [])
    .map((place) => rows.filter(({ rank }) => rank === place))
    .filter(({ length }) => length > 0);
}
