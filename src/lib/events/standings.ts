import type { PersonId, Place, Report } from './record';
import { countedReport, personOn, ranksAt, totalsAt, totalsIn } from './results';
import { entrantName, openGameOf, type EventState, type Table } from './state';

/** For first place at a table. Last gets none, so every size of table averages half of this. */
export const FIRST_PLACE_POINTS = 60;
/** Sums of sevenths must not differ by rounding. */
const PRECISION = 1e6;

/** A game in progress, as a phone last reported it. These are no part of the event's record. */
export interface InterimReport extends Place {
  report: Report;
}

export interface EventStanding {
  id: PersonId;
  name: string;
  /** Level players share a rank. */
  rank: number;
  /** Each game's total but for the final table's, or null for a game with none. */
  games: (number | null)[];
  total: number;
  placePoints: number;
  /** Their total at the final table, once it has any. */
  final: number | null;
}

export interface Prize {
  code: 'best' | 'farkles';
  names: string[];
  value: number;
}

export function interimAt(interim: readonly InterimReport[], { draw, table }: Place): Report[] {
  return interim
    .filter((each) => each.draw === draw && each.table === table)
    .map(({ report }) => report);
}

/** What counts, filled in from the phone that has got furthest. */
function totalsSoFar(
  state: EventState,
  table: Table,
  interim: readonly InterimReport[],
): Map<PersonId, number> {
  const totals = totalsAt(state, table);
  if (table.draw !== openGameOf(state)?.draw) return totals;
  const [furthest] = interimAt(interim, table).sort((a, b) => b.round - a.round);
  return furthest ? new Map([...totalsIn(state, table, furthest), ...totals]) : totals;
}

/** Level players split the points for their places. */
export function placePoints(total: number, all: readonly number[]): number {
  const rivals = all.length - 1;
  if (rivals === 0) return FIRST_PLACE_POINTS / 2;
  const beaten = all.filter((other) => other < total).length;
  const level = all.filter((other) => other === total).length - 1;
  return (FIRST_PLACE_POINTS * (beaten + level / 2)) / rivals;
}

/** Everyone's points for their places at a table, out of its totals. */
function placesAt(
  state: EventState,
  table: Table,
  totals: Map<PersonId, number>,
): Map<PersonId, number> {
  const ranks = ranksAt(state, table);
  const results = ranks ? new Map([...ranks].map(([id, rank]) => [id, -rank])) : totals;
  const all = [...results.values()];
  return new Map([...results].map(([id, result]) => [id, placePoints(result, all)]));
}

function compare(a: number[], b: number[]): number {
  const place = a.findIndex((figure, index) => figure !== b[index]);
  return place < 0 ? 0 : b[place] - a[place];
}

function tally(state: EventState, interim: readonly InterimReport[]): Map<PersonId, EventStanding> {
  const regular = state.games.filter(({ isFinal }) => !isFinal);
  const rows = new Map<PersonId, EventStanding>();
  for (const { id, name } of state.people.values()) {
    const games = regular.map(() => null);
    rows.set(id, { id, name, rank: 0, games, total: 0, placePoints: 0, final: null });
  }
  for (const { number, isFinal, tables } of state.games) {
    for (const table of tables) {
      const totals = totalsSoFar(state, table, interim);
      const places = placesAt(state, table, totals);
      for (const [id, total] of totals) {
        const row = rows.get(id);
        if (row && isFinal) row.final = total;
        if (!row || isFinal) continue;
        row.games[number - 1] = total;
        row.total += total;
        row.placePoints += places.get(id) ?? 0;
      }
    }
  }
  return rows;
}

/** Leader first, without anyone who left before playing. Games in progress count only where their reports are given. */
export function eventStandings(
  state: EventState,
  interim: readonly InterimReport[] = [],
): EventStanding[] {
  const last = state.games.find(({ isFinal }) => isFinal)?.tables[0];
  const finalists = last?.seats ?? [];
  const finalPlaces = last && placesAt(state, last, totalsSoFar(state, last, interim));
  const tookPart = ({ id, games }: EventStanding): boolean =>
    !state.people.get(id)?.hasLeft ||
    finalists.includes(id) ||
    games.some((total) => total !== null);
  const keyOf = ({ id, final, total, placePoints }: EventStanding): number[] => {
    if (final !== null) return [2, finalPlaces?.get(id) ?? 0, 0];
    const places = state.settings.ranking === 'places' ? Math.round(placePoints * PRECISION) : 0;
    return [Number(finalists.includes(id)), places, total];
  };
  const keyed = [...tally(state, interim).values()]
    .filter(tookPart)
    .map((row) => ({ row, key: keyOf(row) }))
    .sort((a, b) => compare(a.key, b.key));
  keyed.forEach(({ row, key }, place) => {
    const above = keyed[place - 1];
    row.rank = above && compare(above.key, key) === 0 ? above.row.rank : place + 1;
  });
  return keyed.map(({ row }) => row);
}

/** The best turn and the most farkles, at the tables whose phones recorded turns. */
export function prizesOf(state: EventState): Prize[] {
  const figures = { best: new Map<PersonId, number>(), farkles: new Map<PersonId, number>() };
  for (const table of state.games.flatMap(({ tables }) => tables)) {
    for (const line of countedReport(state, table)?.lines ?? []) {
      const id = personOn(state, table, line);
      if (!id) continue;
      figures.best.set(id, Math.max(figures.best.get(id) ?? 0, line.best));
      figures.farkles.set(id, (figures.farkles.get(id) ?? 0) + line.farkles);
    }
  }
  return (['best', 'farkles'] as const).flatMap((code) => {
    const value = Math.max(0, ...figures[code].values());
    const winners = [...figures[code]].filter(([, figure]) => figure === value);
    return value > 0 ? [{ code, value, names: winners.map(([id]) => entrantName(state, id)) }] : [];
  });
}
