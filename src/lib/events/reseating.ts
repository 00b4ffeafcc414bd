import { nameKey } from '$lib/game/names';
import { PLAYER_RANGE } from '$lib/game/record/record';
import { isCounted, type Stranger } from './disputes';
import type { EventChange, PersonId } from './record';
import { isComplete, linesIn, totalsAt } from './results';
import {
  gameOf,
  openGameOf,
  placeOf,
  seatedIn,
  tableOf,
  tablesInUse,
  type Entrant,
  type EventGame,
  type EventState,
  type Table,
} from './state';

// How the organizer can change who sits where, in any game.

const hasRoom = ({ seats }: Table): boolean => seats.length < PLAYER_RANGE.max;

/** The tables in use that someone could sit at, or does. */
export function tablesFor(game: EventGame, person: PersonId): Table[] {
  return tablesInUse(game).filter((table) => hasRoom(table) || table.seats.includes(person));
}

/** The first table that nobody sits at. A final has only one. */
export function spareTable(game: EventGame): number | null {
  if (game.isFinal && tablesInUse(game).length > 0) return null;
  const unused = game.tables.find(({ seats, reports }) => seats.length + reports.size === 0);
  return unused?.table ?? game.tables.length;
}

/** Where someone who is not in the game in progress would best join it: a small table that is still playing. */
export function suggestedTable(state: EventState, { id, hasLeft }: Entrant): Table | undefined {
  const game = openGameOf(state);
  if (!game || game.isFinal || hasLeft || tableOf(game, id)) return undefined;
  const isDone = (table: Table): number => Number(isComplete(state, table));
  return tablesFor(game, id)
    .sort((a, b) => isDone(a) - isDone(b) || a.seats.length - b.seats.length)
    .at(0);
}

/** Puts someone at a table, or with null takes them out of the game. */
export function moving(game: EventGame, person: PersonId, table: number | null): EventChange[] {
  if (table !== null) return [{ kind: 'seat', draw: game.draw, table, person }];
  const from = tableOf(game, person);
  return from ? [{ kind: 'unseat', ...placeOf(from), person }] : [];
}

/** The other total that someone has in this game, and would lose by turning out to be the stranger. */
export function totalAtStake(
  state: EventState,
  { table, line }: Stranger,
  person: PersonId,
): { table: number; total: number } | null {
  const own = tableOf(gameOf(state, table), person);
  const total = own && totalsAt(state, own).get(person);
  return own && total && total !== line.total ? { table: own.table, total } : null;
}

/** Who a line on a phone might be, if it is for nobody at its table, and the likeliest of them. */
export function candidatesFor(
  state: EventState,
  stranger: Stranger,
): { candidates: Entrant[]; likely: Entrant | undefined } {
  const { table, report, line } = stranger;
  const game = gameOf(state, table);
  const people = [...state.people.values()];
  const namesake = people.find(({ name }) => nameKey(name) === nameKey(line.name));
  const onCard = people.find(({ id }) => id === line.person);
  const known = linesIn(state, table, report);
  // A final that has moved may still be played with the card for its old table.
  const seats = game.isFinal ? seatedIn(game) : table.seats;
  const isFree = ({ id }: Entrant): boolean =>
    !known.has(id) && (seats.includes(id) || !tableOf(game, id));
  const candidates = people.filter((each) => [namesake, onCard].includes(each) || isFree(each));
  // An old card still names someone who went home or moved, and whose seat another has taken.
  const isElsewhere =
    onCard && !seats.includes(onCard.id) && (onCard.hasLeft || tableOf(game, onCard.id));
  const hasLine = (id: PersonId): boolean =>
    report.lines.some((each) => each.person === id && each.rank > 0);
  const standIn = candidates.find(({ id }) => isElsewhere && seats.includes(id) && !hasLine(id));
  const likely = namesake === onCard ? (standIn ?? namesake) : namesake;
  // A guest whom a table added may only share the name of someone who played at another.
  const isNamesake = likely && !onCard && totalAtStake(state, stranger, likely.id);
  return { candidates, likely: isNamesake ? undefined : likely };
}

/** Seats the person whom a stranger turns out to be. A report that came late, or was typed over, gives their total no other way. */
export function identifying(
  state: EventState,
  { table, report, line }: Stranger,
  person: PersonId,
): EventChange[] {
  const seat = { kind: 'seat', ...placeOf(table), person, alias: line.name } as const;
  if (isCounted(state, table, report) && !table.typed.has(person)) return [seat];
  return [seat, { kind: 'total', ...placeOf(table), person, total: line.total }];
}
