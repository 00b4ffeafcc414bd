import { checkName, nameKey, tidyName, withNumber } from '$lib/game/names';
import type { Checked } from '$lib/game/refusals';
import { newId } from '$lib/util/id';
import { accept, refuse } from '$lib/util/result';
import { drawGame } from './draw/draw';
import type { Random } from './draw/tables';
import { leadersSittingOut } from './finalists';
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
import { openGameOf, type EventState, type Entrant } from './state';

/** Short, since a card's QR code holds one for each seat. */
const PERSON_ID_LENGTH = 7;

function joining(name: string): EventChange & { kind: 'join' } {
  return { kind: 'join', person: newId().slice(0, PERSON_ID_LENGTH), name: tidyName(name) };
}

export function factOf(event: string, change: EventChange, at: number): EventFact {
  return { ...change, event, id: newId(), at, format: EVENT_FORMAT };
}

/** The facts that an event begins with, up to the draw for its first game. */
export function newEvent(
  { settings, keys, names }: { settings: Settings; keys: Keys; names: string[] },
  at: number,
  random: Random,
): EventFact[] {
  const id = newId();
  const changes: EventChange[] = [{ kind: 'create', settings, keys }, ...names.map(joining)];
  const facts = changes.map((change) => factOf(id, change, at));
  const state = replayEvent(facts);
  const draw = state && drawGame(state, 1, random);
  return draw ? [...facts, factOf(id, draw, at)] : facts;
}

function otherNames({ people }: EventState, but?: PersonId): string[] {
  return [...people.values()].filter(({ id }) => id !== but).map(({ name }) => name);
}

/** A newcomer's name, numbered if someone here has it already. */
export function freeName(state: EventState, name: string): string {
  const taken = new Set(otherNames(state).map(nameKey));
  const isTaken = (each: string): boolean => taken.has(nameKey(each));
  return isTaken(name) ? withNumber(name, isTaken) : name;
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

/** The numbers of games that the event can still be given. */
export function lengthChoices(state: EventState): number[] {
  const open = openGameOf(state);
  if (!open || open.isFinal) return [];
  return Array.from(
    { length: RANGES.games.max - open.number + 1 },
    (_, more) => open.number + more,
  );
}

/** What comes after the game in progress: the next one, the final table at once, or the end. */
export type Onward = 'next' | 'final' | 'finish';

/** Null if too few people are left for another game. */
export function goingOn(state: EventState, onward: Onward, random: Random): EventChange[] | null {
  if (onward === 'finish') return [{ kind: 'finish' }];
  const draw = drawGame(state, state.games.length + 1, random, onward === 'final');
  return draw && [draw];
}

/** The leaders who would miss the final table, if going on draws it. */
export function missingTheFinal(state: EventState, onward: Onward): PersonId[] {
  const isFinalDue = state.games.length >= state.settings.games;
  return onward === 'final' || (onward === 'next' && isFinalDue) ? leadersSittingOut(state) : [];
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
