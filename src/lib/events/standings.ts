import { placePoints, ranked, type Figures } from './ranking';
import type { PersonId, Place, Report } from './record';
import { missingAt, orderAt, totalsAt, totalsIn, turnsAt } from './results';
import { entrantName, openGameOf, type EventState, type Table } from './state';

/** A game in progress, as a phone last reported it. These are no part of the event's record. */
export interface InterimReport extends Place {
  report: Report;
}

export interface EventStanding extends Figures {
  id: PersonId;
  name: string;
  rank: number;
  /** Each game's total but for the final table's, or null for a game with none. */
  games: (number | null)[];
}

type Tally = Omit<EventStanding, 'rank'>;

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

/** The points for their places, for those at a table who have totals. A missing total comes last. */
function placesAt(
  state: EventState,
  table: Table,
  totals: Map<PersonId, number>,
): Map<PersonId, number> {
  const order = orderAt(state, table, totals);
  const missing = state.wasFinishedInFormat1 ? [] : missingAt(table, totals);
  const all = [...order.values(), ...missing.map(() => -Infinity)];
  return new Map([...order].map(([id, own]) => [id, placePoints(own, all)]));
}

function tally(state: EventState, interim: readonly InterimReport[]): Tally[] {
  const regular = state.games.filter(({ isFinal }) => !isFinal);
  const rows = new Map<PersonId, Tally>();
  for (const { id, name } of state.people.values()) {
    const games = regular.map(() => null);
    rows.set(id, { id, name, games, total: 0, placePoints: 0, final: null, tier: 0 });
  }
  for (const { number, isFinal, tables } of state.games) {
    const needsPlaces = isFinal || state.settings.ranking === 'places';
    for (const table of tables) {
      const totals = totalsSoFar(state, table, interim);
      const places = needsPlaces ? placesAt(state, table, totals) : null;
      for (const id of table.seats) {
        const row = rows.get(id)!;
        const total = totals.get(id) ?? null;
        const points = places?.get(id) ?? 0;
        if (isFinal) {
          row.final = total;
          row.tier = total === null ? 1 : 2 + points;
        } else {
          row.games[number - 1] = total;
          row.total += total ?? 0;
          row.placePoints += points;
        }
      }
    }
  }
  return [...rows.values()];
}

export function hasPlayed({ games, final }: Tally): boolean {
  return final !== null || games.some((total) => total !== null);
}

/** Leader first, without anyone who left before playing. Games in progress count only where their reports are given. */
export function eventStandings(
  state: EventState,
  interim: readonly InterimReport[] = [],
): EventStanding[] {
  const tookPart = (row: Tally): boolean =>
    !state.people.get(row.id)?.hasLeft || row.tier > 0 || hasPlayed(row);
  return ranked(tally(state, interim).filter(tookPart));
}

/** The best turn and the most farkles, at the tables whose phones recorded turns. */
export function prizesOf(state: EventState): Prize[] {
  const figures = { best: new Map<PersonId, number>(), farkles: new Map<PersonId, number>() };
  for (const table of state.games.flatMap(({ tables }) => tables)) {
    for (const [id, line] of turnsAt(state, table)) {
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
