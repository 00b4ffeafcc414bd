import { qualifiers, tableForFinal } from '../finalists';
import { RANGES, type EventChange, type PersonId, type Seating } from '../record';
import { eventStandings } from '../standings';
import type { EventState, Entrant } from '../state';
import { byStanding } from './by-standing';
import { mixed } from './mix';
import { tableSizes, withFairStarts, type History, type Random, type Tables } from './tables';

type Draw = Extract<EventChange, { kind: 'draw' }>;

function playersOf({ people }: EventState, game: number): Entrant[] {
  return [...people.values()].filter(({ hasLeft, sitsOut }) => !hasLeft && !sitsOut.has(game));
}

function historyOf({ games }: EventState, players: Entrant[], tables: number): History {
  const indexes = new Map(players.map(({ id }, index) => [id, index]));
  const history = {
    meetings: new Int16Array(players.length ** 2),
    shortTables: players.map(() => 0),
    firstSeats: players.map(() => 0),
    fixed: players.map(({ table }) => (table === null ? null : Math.min(table, tables - 1))),
  };
  for (const game of games) {
    const full = Math.max(...game.tables.map(({ seats }) => seats.length));
    for (const { seats } of game.tables) {
      const here = seats.flatMap((id) => indexes.get(id) ?? []);
      for (const person of here) {
        if (players[person].id === seats[0]) history.firstSeats[person] += 1;
        if (seats.length < full) history.shortTables[person] += 1;
        for (const other of here) history.meetings[person * players.length + other] += 1;
      }
    }
  }
  return history;
}

/** The last draw's plan, if it is for these very people and this many games. */
function planFor({ games }: EventState, ids: PersonId[], count: number): Tables[] | null {
  const plan = games.at(-1)?.plan ?? [];
  const planned = plan.at(0)?.flat() ?? [];
  const fits = plan.length === count && planned.toSorted().join() === ids.toSorted().join();
  return fits
    ? plan.map((tables) => tables.map((seats) => seats.map((id) => ids.indexOf(id))))
    : null;
}

function finalTable(state: EventState, ids: PersonId[]): Seating {
  const finalists = qualifiers(state, ids);
  const unused = Array.from({ length: tableForFinal(state, finalists) }, () => []);
  return [...unused, finalists];
}

/** Seats a game, which may be the one in progress once more. Null if too few people are left. */
export function drawGame(
  event: EventState,
  game: number,
  random: Random,
  isEarlyFinal = false,
): Draw | null {
  const state = { ...event, games: event.games.slice(0, game - 1) };
  const { games, size, seating } = state.settings;
  const players = playersOf(state, game);
  const ids = players.map(({ id }) => id);
  if (ids.length < RANGES.people.min) return null;
  if (game > games || isEarlyFinal || event.games.at(game - 1)?.isFinal)
    return { kind: 'draw', game, tables: finalTable(state, ids), plan: [], isFinal: true };

  const sizes = tableSizes(ids.length, size);
  const history = historyOf(state, players, sizes.length);
  const left = seating === 'mix' ? games - game + 1 : 1;
  const isRedraw = game <= event.games.length;
  const leaderFirst = (): number[] =>
    eventStandings(state)
      .map(({ id }) => ids.indexOf(id))
      .filter((index) => index >= 0);
  const [first, ...later] =
    seating === 'standing' && game > 1
      ? [byStanding(leaderFirst(), sizes, history)]
      : mixed(left, sizes, history, isRedraw ? null : planFor(state, ids, left), random);
  const named = (tables: Tables): Seating =>
    tables.map((seats) => seats.map((index) => ids[index]));
  const tables = named(withFairStarts(first, history, random));
  return { kind: 'draw', game, tables, plan: later.map(named), isFinal: false };
}

export function isLastGame({ settings, games }: EventState): boolean {
  return settings.hasFinalTable
    ? games.some(({ isFinal }) => isFinal)
    : games.length >= settings.games;
}
