import { checkName, tidyName } from '$lib/game/names';
import { PLAYER_RANGE } from '$lib/game/record/record';
import type { Checked } from '$lib/game/refusals';
import { newId } from '$lib/util/id';
import { accept, refuse } from '$lib/util/result';
import { drawGame } from './draw/draw';
import type { Random } from './draw/tables';
import {
  EVENT_FORMAT,
  RANGES,
  type EventChange,
  type EventFact,
  type Keys,
  type PersonId,
  type Settings,
} from './record';
import { replayEvent } from './replay';
import { isComplete, totalsAt } from './results';
import { openGameOf, type EventState, type Entrant, type Table } from './state';

/** Short, since a card's QR code holds one for each seat. */
const PERSON_ID_LENGTH = 7;

function joining(name: string): EventChange & { kind: 'join' } {
  return { kind: 'join', person: newId().slice(0, PERSON_ID_LENGTH), name: tidyName(name) };
}

export function factOf(event: string, change: EventChange, at: number): EventFact {
  return { ...change, event, id: newId(), at };
}

/** The facts that an event begins with, up to the draw for its first game. */
export function newEvent(
  { settings, keys, names }: { settings: Settings; keys: Keys; names: string[] },
  at: number,
  random: Random,
): EventFact[] {
  const id = newId();
  const changes: EventChange[] = [
    { kind: 'create', format: EVENT_FORMAT, settings, keys },
    ...names.map(joining),
  ];
  const facts = changes.map((change) => factOf(id, change, at));
  const state = replayEvent(facts);
  const draw = state && drawGame(state, 1, random);
  return draw ? [...facts, factOf(id, draw, at)] : facts;
}

function otherNames({ people }: EventState, but?: PersonId): string[] {
  return [...people.values()].filter(({ id }) => id !== but).map(({ name }) => name);
}

export function arrival(state: EventState, name: string): Checked<EventChange & { kind: 'join' }> {
  const limit = RANGES.people.max;
  if (state.people.size >= limit) return refuse({ code: 'tooManyPlayers', limit });
  const refusal = checkName(name, otherNames(state));
  return refusal ? refuse(refusal) : accept(joining(name));
}

export function renaming(state: EventState, person: PersonId, name: string): Checked<EventChange> {
  const refusal = checkName(name, otherNames(state, person));
  return refusal ? refuse(refusal) : accept({ kind: 'rename', person, name: tidyName(name) });
}

/** Where someone who is not in the game in progress could join it, best first: a small table that is still playing. */
export function freeTables(state: EventState, { id, hasLeft }: Entrant): Table[] {
  const game = openGameOf(state);
  if (!game || game.isFinal || hasLeft || game.tables.some(({ seats }) => seats.includes(id)))
    return [];
  const isDone = (table: Table): number => Number(isComplete(state, table));
  return game.tables
    .filter(({ seats }) => seats.length < PLAYER_RANGE.max)
    .sort((a, b) => isDone(a) - isDone(b) || a.seats.length - b.seats.length);
}

/** Where someone sits in the game in progress, and whether they can still be taken out of it. */
export function seatOf(
  state: EventState,
  { id }: Entrant,
): { table: Table; isMovable: boolean } | undefined {
  const table = openGameOf(state)?.tables.find(({ seats }) => seats.includes(id));
  return table && { table, isMovable: table.seats.length > 1 && !totalsAt(state, table).has(id) };
}

/** The tables that a person can be fixed to, which are those with a seat that nobody else is fixed to. */
export function fixableTables({ games, people }: EventState, { id }: Entrant): number[] {
  const others = [...people.values()].filter((other) => other.id !== id);
  const tables = games.findLast(({ isFinal }) => !isFinal)?.tables ?? [];
  return tables
    .filter(
      ({ table, seats }) => others.filter((other) => other.table === table).length < seats.length,
    )
    .map(({ table }) => table);
}

/** Those of `facts` that `known` does not have yet. */
export function factsNotIn(known: readonly EventFact[], facts: readonly EventFact[]): EventFact[] {
  const ids = new Set(known.map(({ id }) => id));
  return facts.filter(({ id }) => !ids.has(id));
}
