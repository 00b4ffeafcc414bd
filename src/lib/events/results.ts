import { nameKey } from '$lib/game/names';
import { isSameData } from '$lib/util/plain-data';
import type { PersonId, Report, ReportLine } from './record';
import { entrantName, type EventGame, type EventState, type Table } from './state';

// What counts as a table's result, out of all that was typed and reported for it.

/** Someone who is not on the card is known by name, once the organizer has seated them there. */
export function personOn(state: EventState, table: Table, line: ReportLine): PersonId | undefined {
  return table.seats.find((id) =>
    line.person ? id === line.person : nameKey(entrantName(state, id)) === nameKey(line.name),
  );
}

function figuresIn(
  state: EventState,
  table: Table,
  report: Report,
  figure: 'total' | 'rank',
): Map<PersonId, number> {
  return new Map(
    report.lines.flatMap((line) => {
      const person = personOn(state, table, line);
      return person ? [[person, line[figure]] as const] : [];
    }),
  );
}

export function totalsIn(state: EventState, table: Table, report: Report): Map<PersonId, number> {
  return figuresIn(state, table, report, 'total');
}

/** The one that the organizer chose, or else the phones' own, unless they differ. */
export function countedReport(state: EventState, table: Table): Report | null {
  if (table.accepted) return table.accepted.isOver ? table.accepted : null;
  const finished = [...table.onTime.values()].filter(({ isOver }) => isOver);
  const [first, ...others] = finished.map((each) =>
    Object.fromEntries(totalsIn(state, table, each)),
  );
  return first && others.every((other) => isSameData(other, first)) ? finished[0] : null;
}

export function totalsAt(state: EventState, table: Table): Map<PersonId, number> {
  const report = countedReport(state, table);
  return report ? new Map([...totalsIn(state, table, report), ...table.typed]) : table.typed;
}

/** The places that a phone gave, as long as the totals that count are all its own. */
export function ranksAt(state: EventState, table: Table): Map<PersonId, number> | null {
  const report = countedReport(state, table);
  if (!report) return null;
  const own = totalsIn(state, table, report);
  if ([...table.typed].some(([person, total]) => own.get(person) !== total)) return null;
  return figuresIn(state, table, report, 'rank');
}

/** Finished reports that say something else than what counts, for the organizer to judge. */
export function differingReports(state: EventState, table: Table): Report[] {
  const totals = totalsAt(state, table);
  const differs = (report: Report): boolean =>
    [...totalsIn(state, table, report)].some(([person, total]) => totals.get(person) !== total);
  return [...table.reports.values()].filter((report) => report.isOver && differs(report));
}

export function isComplete(state: EventState, table: Table): boolean {
  const totals = totalsAt(state, table);
  return table.seats.every((id) => totals.has(id));
}

export function missingTables(state: EventState, { tables }: EventGame): Table[] {
  return tables.filter((table) => !isComplete(state, table));
}

export function unfinishedGames(state: EventState): EventGame[] {
  return state.games.filter((game) => missingTables(state, game).length > 0);
}

/** Those to ask about on leaving `game`. Earlier ones matter again before a final table or the end. */
export function gamesToSettle(state: EventState, game: EventGame): EventGame[] {
  const isDeciding = game.number >= state.settings.games;
  return unfinishedGames(state).filter((each) => isDeciding || each === game);
}

export function hasResults({ tables }: EventGame): boolean {
  return tables.some(({ typed, reports }) => typed.size + reports.size > 0);
}

/** A result link has no sheet, so the same report may come again with one. */
export function supersedes(report: Report, known: Report | undefined): boolean {
  if (!known || report.count > known.count) return true;
  return report.count === known.count && report.sheet !== undefined && known.sheet === undefined;
}
