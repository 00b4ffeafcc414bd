import { reportKey } from './disputes';
import type { EventFact, FactOf } from './record';
import { applyAtTable, countInTime, newTable } from './replay-table';
import { hasResults, missingAt, totalsAt } from './results';
import { openGameOf, tableOf, type Entrant, type EventGame, type EventState } from './state';

// Two tabs can add facts at once, so one that no longer fits is passed over.

function addDraw(state: EventState, fact: FactOf<'draw'>): void {
  const { id: draw, game: number, plan, isFinal } = fact;
  const open = openGameOf(state);
  state.draws.add(draw);
  if (open?.number === number && !hasResults(open)) state.games.pop();
  if (state.isOver || number !== state.games.length + 1) return;
  const game: EventGame = {
    number,
    draw,
    isFinal,
    tables: [],
    plan,
    endsAt: null,
    setAside: new Map(),
    keptAgainst: null,
  };
  const isKnown = (id: string): boolean => state.people.has(id);
  game.tables = fact.tables.map((seats, table) => newTable(game, table, seats.filter(isKnown)));
  state.games.push(game);
}

/** Whatever came too late for a game is in time once that game is open again, unless it was turned down. */
function reopenLastGame(state: EventState): void {
  state.isOver = false;
  state.wasFinishedInFormat1 = false;
  for (const table of state.games.at(-1)?.tables ?? []) {
    table.waived.clear();
    for (const report of table.reports.values())
      if (!table.overruled.has(reportKey(report))) countInTime(table, report);
  }
}

function waive(state: EventState, { draw }: FactOf<'waive'>): void {
  if (draw === openGameOf(state)?.draw) return;
  for (const table of state.games.find((game) => game.draw === draw)?.tables ?? [])
    table.waived = new Set(missingAt(table, totalsAt(state, table)));
}

function setPresence(state: EventState, person: Entrant, { presence }: FactOf<'presence'>): void {
  const next = state.games.length + 1;
  person.hasLeft = presence === 'left';
  // The organizer may hear of it late, so it goes back to the last game for which they have a total.
  for (const game of state.games.toReversed()) {
    const table = tableOf(game, person.id);
    if (!table) continue;
    if (totalsAt(state, table).has(person.id)) break;
    const isOpen = game === openGameOf(state);
    // The points for places in a game that has closed must not change.
    if (!isOpen && table.departed.get(person.id) === 'inTime') continue;
    if (person.hasLeft) table.departed.set(person.id, isOpen ? 'inTime' : 'late');
    else table.departed.delete(person.id);
  }
  if (presence === 'sitsOut') person.sitsOut.add(next);
  else person.sitsOut.delete(next);
}

function applyToPerson(
  state: EventState,
  fact: FactOf<'join' | 'rename' | 'presence' | 'fix'>,
): void {
  const person = state.people.get(fact.person);
  if (fact.kind === 'join' && !person) {
    const { person: id, name } = fact;
    state.people.set(id, { id, name, hasLeft: false, sitsOut: new Set(), table: null });
  }
  if (!person) return;
  if (fact.kind === 'rename') person.name = fact.name;
  if (fact.kind === 'fix') person.table = fact.table;
  if (fact.kind === 'presence') setPresence(state, person, fact);
}

function apply(state: EventState, fact: EventFact): void {
  const open = openGameOf(state);
  if (fact.kind !== 'report') state.editedAt = Math.max(state.editedAt, fact.at);
  switch (fact.kind) {
    case 'create':
      return;
    case 'length':
      if (open && !open.isFinal && fact.games >= open.number)
        state.settings = { ...state.settings, games: fact.games };
      return;
    case 'join':
    case 'rename':
    case 'presence':
    case 'fix':
      return applyToPerson(state, fact);
    case 'draw':
      return addDraw(state, fact);
    case 'undraw':
      if (open?.draw !== fact.draw || open.number === 1 || hasResults(open)) return;
      state.games.pop();
      return reopenLastGame(state);
    case 'clock':
      if (open?.draw === fact.draw) open.endsAt = fact.endsAt;
      return;
    case 'keepFinalists':
      for (const game of state.games)
        if (game.draw === fact.draw) game.keptAgainst = fact.qualified;
      return;
    case 'waive':
      return waive(state, fact);
    case 'finish':
      state.isOver = true;
      state.wasFinishedInFormat1 = fact.format === undefined;
      return;
    case 'reopen':
      return reopenLastGame(state);
    default:
      return applyAtTable(state, fact);
  }
}

/** Derives the people, the seating and the results from an event's facts. Null without a `create`. */
export function replayEvent(facts: readonly EventFact[]): EventState | null {
  const created = facts.find((fact) => fact.kind === 'create');
  if (!created) return null;
  const { event: id, at: createdAt, settings, keys } = created;
  const state: EventState = {
    id,
    createdAt,
    editedAt: createdAt,
    settings,
    keys,
    people: new Map(),
    games: [],
    draws: new Set(),
    corrections: [],
    isOver: false,
    wasFinishedInFormat1: false,
  };
  for (const fact of facts) apply(state, fact);
  return state;
}
