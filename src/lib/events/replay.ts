import type { Fact, FactOf, Place } from './record';
import { hasResults, supersedes, totalsAt } from './results';
import { openGameOf, tableAt, type EventState, type Table } from './state';

// Two tabs can add facts at once, so one that no longer fits is passed over.

function addDraw(state: EventState, fact: FactOf<'draw'>): void {
  const { id: draw, game: number, tables, plan, isFinal } = fact;
  const open = openGameOf(state);
  if (open?.number === number && !hasResults(open)) state.games.pop();
  if (state.isOver || number !== state.games.length + 1) return;
  const tableOf = (seats: string[], table: number): Table => ({
    draw,
    table,
    seats: seats.filter((id) => state.people.has(id)),
    typed: new Map(),
    reports: new Map(),
    onTime: new Map(),
    accepted: null,
  });
  state.games.push({ number, draw, isFinal, tables: tables.map(tableOf), plan, endsAt: null });
}

/** Whatever came too late for a game is in time once that game is open again. */
function reopenLastGame(state: EventState): void {
  state.isOver = false;
  for (const table of state.games.at(-1)?.tables ?? []) table.onTime = new Map(table.reports);
}

function addReport(state: EventState, table: Table, { report }: FactOf<'report'>): void {
  const known = table.reports.get(report.phone);
  if (!supersedes(report, known)) return;
  table.reports.set(report.phone, report);
  if (openGameOf(state)?.draw === table.draw) table.onTime.set(report.phone, report);
}

/** Makes a change to a table's result, and notes every total that it alters. */
function overrule(state: EventState, table: Table, at: number, change: () => void): void {
  const earlier = new Map(totalsAt(state, table));
  change();
  const totals = totalsAt(state, table);
  const game = state.games.findIndex(({ draw }) => draw === table.draw) + 1;
  for (const [person, before] of earlier) {
    const after = totals.get(person) ?? null;
    if (after !== before)
      state.corrections.push({ at, game, table: table.table, person, before, after });
  }
}

function applyAtTable(state: EventState, fact: Fact & Place): void {
  const table = tableAt(state, fact);
  if (!table) return;
  if (fact.kind === 'report') addReport(state, table, fact);
  if (fact.kind === 'seat' && state.people.has(fact.person)) {
    const tables = state.games.find(({ draw }) => draw === fact.draw)?.tables ?? [];
    if (!tables.some(({ seats }) => seats.includes(fact.person))) table.seats.push(fact.person);
  }
  if (fact.kind === 'total' && table.seats.includes(fact.person)) {
    const { person, total } = fact;
    overrule(state, table, fact.at, () =>
      total === null ? table.typed.delete(person) : table.typed.set(person, total),
    );
  }
  if (fact.kind === 'accept' && table.reports.has(fact.phone)) {
    overrule(state, table, fact.at, () => {
      table.accepted = table.reports.get(fact.phone) ?? null;
      table.typed = new Map();
    });
  }
}

function applyToPerson(
  state: EventState,
  fact: FactOf<'join' | 'rename' | 'presence' | 'fix'>,
): void {
  const person = state.people.get(fact.person);
  if (fact.kind === 'join' && !person) {
    const { person: id, name } = fact;
    state.people.set(id, { id, name, hasLeft: false, sitsOut: null, table: null });
  }
  if (!person) return;
  if (fact.kind === 'rename') person.name = fact.name;
  if (fact.kind === 'fix') person.table = fact.table;
  if (fact.kind === 'presence') {
    person.hasLeft = fact.presence === 'left';
    person.sitsOut = fact.presence === 'sitsOut' ? state.games.length + 1 : null;
  }
}

function apply(state: EventState, fact: Fact): void {
  const open = openGameOf(state);
  switch (fact.kind) {
    case 'create':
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
    case 'finish':
      state.isOver = true;
      return;
    case 'reopen':
      return reopenLastGame(state);
    default:
      return applyAtTable(state, fact);
  }
}

/** Derives the people, the seating and the results from an event's facts. Null without a `create`. */
export function replayEvent(facts: readonly Fact[]): EventState | null {
  const created = facts.find((fact) => fact.kind === 'create');
  if (!created) return null;
  const { event: id, at: createdAt, settings, keys } = created;
  const state: EventState = {
    id,
    createdAt,
    settings,
    keys,
    people: new Map(),
    games: [],
    corrections: [],
    isOver: false,
  };
  for (const fact of facts) apply(state, fact);
  return state;
}
