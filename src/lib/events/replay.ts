import type { EventFact, FactOf, Place, Report } from './record';
import { hasResults, supersedes, totalsAt, totalsIn } from './results';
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

function countInTime(table: Table, report: Report): void {
  table.onTime.set(report.phone, report);
  if (table.accepted?.phone === report.phone) table.accepted = report;
}

/** Whatever came too late for a game is in time once that game is open again. */
function reopenLastGame(state: EventState): void {
  state.isOver = false;
  for (const table of state.games.at(-1)?.tables ?? [])
    for (const report of table.reports.values()) countInTime(table, report);
}

function addReport(state: EventState, table: Table, { report }: FactOf<'report'>): void {
  const known = table.reports.get(report.phone);
  if (!supersedes(report, known)) return;
  table.reports.set(report.phone, report);
  if (openGameOf(state)?.draw === table.draw) countInTime(table, report);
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

/** Someone who is taken out of a game also stays out if it is drawn again. */
function reseat(state: EventState, table: Table, fact: FactOf<'seat' | 'unseat'>): void {
  const game = state.games.find(({ draw }) => draw === fact.draw);
  const person = state.people.get(fact.person);
  if (!game || !person) return;
  const seated = game.tables.find(({ seats }) => seats.includes(person.id));
  if (fact.kind === 'seat' && !seated) {
    table.seats.push(person.id);
    person.sitsOut.delete(game.number);
  }
  if (fact.kind === 'unseat' && seated === table && table.seats.length > 1) {
    overrule(state, table, fact.at, () => {
      table.seats = table.seats.filter((id) => id !== person.id);
      table.typed.delete(person.id);
    });
    person.sitsOut.add(game.number);
  }
}

function accept(state: EventState, table: Table, { phone, at }: FactOf<'accept'>): void {
  const report = table.reports.get(phone);
  if (!report) return;
  overrule(state, table, at, () => {
    table.accepted = report;
    for (const person of totalsIn(state, table, report).keys()) table.typed.delete(person);
  });
}

function applyAtTable(state: EventState, fact: EventFact & Place): void {
  const table = tableAt(state, fact);
  if (!table) return;
  if (fact.kind === 'report') addReport(state, table, fact);
  if (fact.kind === 'accept') accept(state, table, fact);
  if (fact.kind === 'seat' || fact.kind === 'unseat') reseat(state, table, fact);
  if (fact.kind === 'total' && table.seats.includes(fact.person)) {
    const { person, total } = fact;
    overrule(state, table, fact.at, () =>
      total === null ? table.typed.delete(person) : table.typed.set(person, total),
    );
  }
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
  if (fact.kind === 'presence') {
    person.hasLeft = fact.presence === 'left';
    const next = state.games.length + 1;
    if (fact.presence === 'sitsOut') person.sitsOut.add(next);
    else person.sitsOut.delete(next);
  }
}

function apply(state: EventState, fact: EventFact): void {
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
export function replayEvent(facts: readonly EventFact[]): EventState | null {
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
