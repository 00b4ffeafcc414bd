import { nameKey } from '$lib/game/names';
import { lineKey, phoneKey, reportKey } from './disputes';
import type { FactOf, PersonId, Report, ReportLine } from './record';
import { countedReport, finishedReports, linesIn, supersedes, totalsAt, totalsIn } from './results';
import {
  gameOf,
  openGameOf,
  seatedIn,
  tableAt,
  tableOf,
  type EventGame,
  type EventState,
  type Table,
} from './state';

// What the facts about one table do to it.

export function newTable({ draw, number }: EventGame, table: number, seats: PersonId[]): Table {
  return {
    draw,
    table,
    game: number,
    seats,
    departed: new Map(),
    waived: new Set(),
    aliases: new Map(),
    typed: new Map(),
    reports: new Map(),
    onTime: new Map(),
    accepted: null,
    overruled: new Set(),
  };
}

export function countInTime(table: Table, report: Report): void {
  table.onTime.set(report.phone, report);
  if (table.accepted?.phone === report.phone) table.accepted = report;
}

function addReport(state: EventState, table: Table, report: Report): void {
  if (!supersedes(report, table.reports.get(report.phone))) return;
  table.reports.set(report.phone, report);
  if (openGameOf(state)?.draw === table.draw) countInTime(table, report);
}

/** Makes a change to a table's result, and notes every total that it alters. */
function correct(state: EventState, table: Table, at: number, change: () => void): void {
  const earlier = new Map(totalsAt(state, table));
  change();
  const totals = totalsAt(state, table);
  const { game } = table;
  for (const person of new Set([...earlier.keys(), ...totals.keys()])) {
    if (totals.has(person)) table.waived.delete(person);
    // Emptying a total and then giving another is one correction.
    const last = state.corrections.findLast((each) => each.game === game && each.person === person);
    const emptied = last?.after === null && !earlier.has(person) ? last : undefined;
    if (emptied) state.corrections = state.corrections.filter((each) => each !== emptied);
    const before = earlier.get(person) ?? emptied?.before;
    const after = totals.get(person) ?? null;
    if (before !== undefined && before !== after)
      state.corrections.push({ at, game, table: table.table, person, before, after });
  }
}

function phoneLinesFor(state: EventState, table: Table, person: PersonId): ReportLine[] {
  return finishedReports(table).flatMap(
    (report) => linesIn(state, table, report).get(person) ?? [],
  );
}

function overrule(table: Table, lines: ReportLine[]): void {
  for (const line of lines) table.overruled.add(lineKey(line));
}

/** The organizer types a total in the face of all that the phones have said of it. */
function typeTotal(state: EventState, table: Table, { person, total, at }: FactOf<'total'>): void {
  if (!table.seats.includes(person)) return;
  if (total !== null) overrule(table, phoneLinesFor(state, table, person));
  correct(state, table, at, () =>
    total === null ? table.typed.delete(person) : table.typed.set(person, total),
  );
}

/** Their total is set aside, so that it goes with them to any seat that they are given in this game. */
function takeOut(state: EventState, table: Table, person: PersonId, at: number): void {
  const total = totalsAt(state, table).get(person);
  if (total !== undefined) gameOf(state, table).setAside.set(person, total);
  // Any other figure that a phone has for them is still to be judged.
  overrule(
    table,
    phoneLinesFor(state, table, person).filter((line) => line.total === total),
  );
  correct(state, table, at, () => {
    table.seats = table.seats.filter((id) => id !== person);
    table.typed.delete(person);
    table.departed.delete(person);
  });
}

/** Someone who is taken out of a game also stays out if it is drawn again. */
function unseat(state: EventState, table: Table, fact: FactOf<'unseat'>): void {
  if (!table.seats.includes(fact.person)) return;
  takeOut(state, table, fact.person, fact.at);
  // Format 1 dropped the total for good, and its events keep their results.
  if (fact.format === undefined) gameOf(state, table).setAside.delete(fact.person);
  if (!fact.isDisplaced) state.people.get(fact.person)?.sitsOut.add(table.game);
}

/** Someone brings their total along, unless they come because this table's phone has one. */
function bring(state: EventState, table: Table, person: PersonId, fact: FactOf<'seat'>): void {
  const game = gameOf(state, table);
  const from = tableOf(game, person);
  if (from === table) return;
  if (from) takeOut(state, from, person, fact.at);
  const total = fact.alias && person === fact.person ? undefined : game.setAside.get(person);
  game.setAside.delete(person);
  correct(state, table, fact.at, () => {
    table.seats.push(person);
    if (total !== undefined && total !== totalsAt(state, table).get(person))
      table.typed.set(person, total);
  });
  state.people.get(person)?.sitsOut.delete(game.number);
}

function seat(state: EventState, fact: FactOf<'seat'>): void {
  const { draw, table: index, person, alias } = fact;
  const game = state.games.find((each) => each.draw === draw);
  if (!game || !state.people.has(person)) return;
  while (game.tables.length <= index) game.tables.push(newTable(game, game.tables.length, []));
  const table = game.tables[index];
  if (alias) table.aliases.set(nameKey(alias), person);
  // A final is ranked as one table, so wherever one finalist goes, all go.
  const finalists = game.isFinal ? seatedIn(game) : [];
  for (const id of [...finalists, person]) bring(state, table, id, fact);
}

function accept(state: EventState, table: Table, { phone, at }: FactOf<'accept'>): void {
  const report = table.reports.get(phone);
  if (!report) return;
  for (const other of finishedReports(table)) table.overruled.add(reportKey(other));
  table.overruled.delete(reportKey(report));
  correct(state, table, at, () => {
    table.accepted = report;
    for (const person of totalsIn(state, table, report).keys()) table.typed.delete(person);
  });
}

function dismiss(state: EventState, table: Table, { phone, name }: FactOf<'dismiss'>): void {
  const report = table.reports.get(phone);
  if (name === undefined) {
    table.overruled.add(phoneKey(phone));
    if (report) table.overruled.add(reportKey(report));
    return;
  }
  const lines = [report, countedReport(state, table)]
    .flatMap((each) => (each?.phone === phone ? each.lines : []))
    .filter((line) => line.name === name);
  overrule(table, lines);
}

export function applyAtTable(
  state: EventState,
  fact: FactOf<'seat' | 'unseat' | 'total' | 'report' | 'accept' | 'dismiss'>,
): void {
  if (fact.kind === 'seat') return seat(state, fact);
  const table = tableAt(state, fact);
  if (!table) return;
  switch (fact.kind) {
    case 'unseat':
      return unseat(state, table, fact);
    case 'total':
      return typeTotal(state, table, fact);
    case 'report':
      return addReport(state, table, fact.report);
    case 'accept':
      return accept(state, table, fact);
    case 'dismiss':
      return dismiss(state, table, fact);
  }
}
