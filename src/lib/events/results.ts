import { nameKey } from '$lib/game/names';
import { isSameData } from '$lib/util/plain-data';
import type { PersonId, Report, ReportLine } from './record';
import { entrantName, type EventGame, type EventState, type Table } from './state';

// What counts as a table's result, out of all that was typed and reported for it.

/** A line is for the person on the card, if they still sit there. Any other goes by its name. */
export function personOn(state: EventState, table: Table, line: ReportLine): PersonId | undefined {
  if (line.person && table.seats.includes(line.person)) return line.person;
  const key = nameKey(line.name);
  const alias = table.aliases.get(key);
  return table.seats.find((id) => (alias ? id === alias : nameKey(entrantName(state, id)) === key));
}

/** The lines for those who are seated at the table, and played. */
export function linesIn(
  state: EventState,
  table: Table,
  { lines }: Report,
): Map<PersonId, ReportLine> {
  return new Map(
    lines.flatMap((line) => {
      const person = personOn(state, table, line);
      return person && line.rank > 0 ? [[person, line] as const] : [];
    }),
  );
}

export function totalsIn(state: EventState, table: Table, report: Report): Map<PersonId, number> {
  return new Map([...linesIn(state, table, report)].map(([id, { total }]) => [id, total]));
}

/** Each phone's latest, if its game is over, whenever it came. */
export function finishedReports({ reports }: Table): Report[] {
  return [...reports.values()].filter(({ isOver }) => isOver);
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

interface Placed {
  id: PersonId;
  total: number;
  /** Their place on the table's phone, or null if their total is no longer that phone's. */
  rank: number | null;
  /** First with fewer points than another, which is all that a report shows of an instant win. */
  wonOutright: boolean;
}

function beats(a: Placed, b: Placed): boolean {
  if (a.rank !== null && b.rank !== null) return a.rank < b.rank;
  return a.wonOutright || (!b.wonOutright && a.total > b.total);
}

/**
 * A figure for each of these totals that is higher for a better place. It follows a phone's own
 * places among those whose totals are still that phone's.
 */
export function orderAt(
  state: EventState,
  table: Table,
  totals: Map<PersonId, number>,
): Map<PersonId, number> {
  const report = countedReport(state, table);
  if (!report) return totals;
  const lines = linesIn(state, table, report);
  const rows = [...totals].map(([id, total]): Placed => {
    const line = lines.get(id);
    const rank = line?.total === total ? line.rank : null;
    return {
      id,
      total,
      rank,
      wonOutright: rank === 1 && report.lines.some((each) => each.total > total),
    };
  });
  // Format 1 went by the totals as soon as one was typed over.
  if (state.wasFinishedInFormat1 && rows.some(({ rank }) => rank === null)) return totals;
  return new Map(rows.map((row) => [row.id, rows.filter((other) => beats(row, other)).length]));
}

/** What is known of each person's turns. A phone that came late tells it where its total is the one that counts. */
export function turnsAt(state: EventState, table: Table): Map<PersonId, ReportLine> {
  const counted = countedReport(state, table);
  const lines = counted ? linesIn(state, table, counted) : new Map<PersonId, ReportLine>();
  if (state.wasFinishedInFormat1) return lines;
  const totals = totalsAt(state, table);
  const agreeing = finishedReports(table)
    .flatMap((report) => [...linesIn(state, table, report)])
    .filter(([id, { total }]) => totals.get(id) === total);
  // A total that the organizer has cut to less than its best turn shows that turn to be the slip.
  const credible = [...lines].map(([id, line]) => {
    const isRuledOut = totals.get(id)! < Math.min(line.total, line.best);
    return [id, isRuledOut ? { ...line, best: 0 } : line] as const;
  });
  return new Map([...credible, ...agreeing]);
}

/** Those whose missing totals come last at the table. Someone who went home in time, or whom a phone never saw play, takes no place. */
export function missingAt(table: Table, totals: Map<PersonId, number>): PersonId[] {
  const satOut = (id: PersonId): boolean =>
    finishedReports(table).some(({ lines }) =>
      lines.some(({ person, rank }) => person === id && rank === 0),
    );
  return table.seats.filter(
    (id) => !totals.has(id) && table.departed.get(id) !== 'inTime' && !satOut(id),
  );
}

export function isComplete(state: EventState, table: Table): boolean {
  return missingAt(table, totalsAt(state, table)).every(
    (id) => table.departed.has(id) || table.waived.has(id),
  );
}

export function missingTables(state: EventState, { tables }: EventGame): Table[] {
  return tables.filter((table) => !isComplete(state, table));
}

export function hasResults({ tables }: EventGame): boolean {
  return tables.some(({ typed, reports }) => typed.size + reports.size > 0);
}

/** A result link has no sheet, so the same report may come again with one. */
export function supersedes(report: Report, known: Report | undefined): boolean {
  if (!known || report.count > known.count) return true;
  return report.count === known.count && report.sheet !== undefined && known.sheet === undefined;
}
