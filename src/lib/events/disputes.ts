import { nameKey } from '$lib/game/names';
import type { Report, ReportLine } from './record';
import { countedReport, finishedReports, linesIn, orderAt, personOn, totalsAt } from './results';
import { gameOf, type EventState, type Table } from './state';

// Where a phone says something else than what counts, and whether the organizer has judged it.

export function reportKey({ phone, count }: Report): string {
  return `report ${phone} ${count}`;
}

/** Turns down a phone's game in progress, which has no report on the record. */
export function phoneKey(phone: string): string {
  return `phone ${phone}`;
}

/** A total that was turned down stays so in any later report that repeats it. */
export function lineKey({ person, name, total }: ReportLine): string {
  return `line ${person ?? nameKey(name)} ${total}`;
}

export function isCounted(state: EventState, table: Table, { phone, count }: Report): boolean {
  const counted = countedReport(state, table);
  return counted?.phone === phone && counted.count >= count;
}

function differingLines(state: EventState, table: Table, report: Report): ReportLine[] {
  const totals = totalsAt(state, table);
  return [...linesIn(state, table, report)]
    .filter(([id, { total }]) => totals.get(id) !== total)
    .map(([, line]) => line);
}

/** An instant win, or a rule for ties, can give other places for the same totals. */
function hasOtherPlaces(state: EventState, table: Table, report: Report): boolean {
  const placesMatter = state.settings.ranking === 'places' || gameOf(state, table).isFinal;
  if (!placesMatter || isCounted(state, table, report)) return false;
  const order = orderAt(state, table, totalsAt(state, table));
  const lines = [...linesIn(state, table, report)];
  return lines.some(([a, first]) =>
    lines.some(([b, second]) => first.rank < second.rank && order.get(a)! <= order.get(b)!),
  );
}

/** How a finished report stands against what counts. One that differs is `waiting` until the organizer decides. */
export function verdictOn(
  state: EventState,
  table: Table,
  report: Report,
): 'agrees' | 'waiting' | 'overruled' {
  const lines = differingLines(state, table, report);
  if (lines.length === 0 && !hasOtherPlaces(state, table, report)) return 'agrees';
  const isEachOverruled =
    lines.length > 0 && lines.every((line) => table.overruled.has(lineKey(line)));
  return isEachOverruled || table.overruled.has(reportKey(report)) ? 'overruled' : 'waiting';
}

export function reportsThat(
  verdict: ReturnType<typeof verdictOn>,
  state: EventState,
  table: Table,
): Report[] {
  return finishedReports(table).filter((report) => verdictOn(state, table, report) === verdict);
}

/** The phone whose result counts, if it has since gone back into its game. */
export function reopenedReport(state: EventState, table: Table): Report | null {
  const latest = table.reports.get(countedReport(state, table)?.phone ?? '');
  return latest && !latest.isOver && !table.overruled.has(reportKey(latest)) ? latest : null;
}

/** A total that a phone has for someone who has no seat at its table. */
export interface Stranger {
  table: Table;
  report: Report;
  line: ReportLine;
}

export function strangersAt(state: EventState, table: Table): Stranger[] {
  const isInUse = (report: Report): boolean =>
    isCounted(state, table, report) ||
    (verdictOn(state, table, report) !== 'waiting' && !table.overruled.has(reportKey(report)));
  // A card still lists someone who was taken out of its game, and who then scores nothing.
  const isStranger = (line: ReportLine): boolean =>
    !personOn(state, table, line) &&
    !(line.person && line.total === 0) &&
    !table.overruled.has(lineKey(line));
  const reports = finishedReports(table).filter(isInUse);
  // A result goes on counting when its phone sends a later one that does not.
  const counted = countedReport(state, table);
  if (counted && !reports.some(({ phone }) => phone === counted.phone)) reports.push(counted);
  const found = reports.flatMap((report) =>
    report.lines.filter(isStranger).map((line) => ({ table, report, line })),
  );
  return [...new Map(found.map((each) => [lineKey(each.line), each])).values()];
}
