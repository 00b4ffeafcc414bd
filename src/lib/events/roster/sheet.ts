import Papa from 'papaparse';
import { namesIn } from '$lib/game/name-list';
import { tidyName } from '$lib/game/names';
import { isSameData } from '$lib/util/plain-data';
import { kindOf, strengthOf } from './headings';

/** A number, a date, a time, an amount, a phone number, an email address, or yes or no. */
export const NO_NAME =
  /^[^\p{L}\p{Extended_Pictographic}]*$|\S@\S|\d:\d\d|^(yes|no|true|false|ja|nein|oui|non|sí|tak|nie)$/iu;
const NUMBER_CELL = /^\d{1,3}[.)]$/;
/** A remark, or the fence that a chat puts around a table. Not "#2 Bo", which is numbering. */
const COMMENT = /^(#+ \D|```)/;
const NO_HEADING = /\S@\S|^\P{L}*\d:\d\d/u;
const TITLE = /:$/;
/** Above a single column, the event's name or date is not taken for a person. */
const OCCASION =
  /farkle|\b(night|evening|games|club|tournament|fundraiser|reunion|sign.?ups?)\b|\D\d/i;
/** All that an unused row of a prepared sheet holds, beside its number: check boxes or ruled lines. */
const UNUSED = /^(false|[-:]*)$/i;
const ROW_NUMBER = /^[1-9]\d{0,2}[.)]?$/;
const TOTAL_WORDS = '(grand |sub)?(totals?|totaux|summe|gesamt|razem)';
/** The row that sums up the others. Suma is also a name, so it needs its figure. */
const TOTAL = new RegExp(String.raw`^${TOTAL_WORDS}\b|^(suma?|count)\W+\d`, 'iu');
/** A word that sums up wherever it stands, as long as it has only a figure beside it. */
const TALLY = new RegExp(String.raw`^(${TOTAL_WORDS}|adults|children|kids)\P{L}*$`, 'iu');
/** The headings are among the first few rows, under any title. */
const MOST_ROWS_ABOVE = 10;
const MOST_ROWS_BELOW = 3;

/** A pasted list, as rows of cells that each stand for one person. */
export interface Sheet {
  /** Empty if it has none. */
  headings: string[];
  rows: string[][];
}

const filled = (cells: string[]): string[] => cells.filter(Boolean);

/** Stands in for a quotation mark that is part of a name. No name has one of its own. */
const HIDDEN_QUOTE = '\uf8fe';

function parse(text: string, delimiter: string): string[][] {
  const options = { delimiter, newline: '\n' } as const;
  const nickname = new RegExp(
    `(?<=^|[${delimiter}])"([^"\\n${delimiter}]+)"(?= +[^ ${delimiter}\\n])`,
    'gm',
  );
  // Papa would take `"Big Al" Jones` for the start of a quoted cell, and swallow the rows after it.
  const safe = text.replace(nickname, `${HIDDEN_QUOTE}$1${HIDDEN_QUOTE}`);
  const { data, errors } = Papa.parse<string[]>(safe, options);
  const rows =
    errors.length > 0 ? Papa.parse<string[]>(safe, { ...options, fastMode: true }).data : data;
  return rows
    .map((cells) => cells.map((cell) => tidyName(cell.replaceAll(HIDDEN_QUOTE, '"'))))
    .filter((cells) => cells.some(Boolean));
}

/** How surely a row is the headings, or 0. Nobody above the headings is seated, so it errs on that side. */
function headingScore(rows: string[][], row: number): number {
  const cells = rows[row];
  const width = filled(cells).length;
  const above = rows
    .slice(0, row)
    .filter(([first]) => !first.startsWith('#') && !TITLE.test(first));
  const isUnderTitles = above.every((each) => filled(each).length < width);
  if (COMMENT.test(cells[0]) || cells.some((cell) => NO_HEADING.test(cell))) return 0;
  if (width === 1 && above.filter(([first]) => !OCCASION.test(first)).length > 1) return 0;
  // "Guest" can also be said of people, and then the rows below have such words too.
  const isAlone = (column: number): boolean =>
    rows.slice(row + 1).every((below) => strengthOf(below[column] ?? '') === 0);
  const strengths = cells.map(strengthOf);
  if (strengths.includes(2)) return 2 + Math.min(width, 3);
  const mayBe = isUnderTitles && strengths.some((strength, column) => strength && isAlone(column));
  return mayBe ? 1 + Math.min(width, 3) : 0;
}

/** Its index, or -1. A title can look like a heading, but a real one is surer or has more beside it. */
function headingRowOf(rows: string[][]): number {
  const scores = rows.slice(0, MOST_ROWS_ABOVE).map((_, row) => headingScore(rows, row));
  const best = Math.max(0, ...scores);
  return best > 0 ? scores.indexOf(best) : -1;
}

/** "Smith, Ann" is one name, so a comma parts columns only where there is some other sign of them. */
function hasColumns(rows: string[][], isBare: boolean): boolean {
  const parted = rows.map(filled).filter(({ length }) => length > 1);
  if (parted.some((cells) => cells.some((cell) => NO_NAME.test(cell) || strengthOf(cell) > 0)))
    return true;
  return isBare && parted.length === rows.length && parted.every(({ length }) => length === 2);
}

/** Null for lines that have no columns. */
function columnsIn(text: string): string[][] | null {
  const readings = ['\t', ';', ',', '|'].map((delimiter) => ({
    delimiter,
    rows: parse(text, delimiter),
  }));
  const headingsIn = (rows: string[][]): number => rows[headingRowOf(rows)]?.length ?? 0;
  const [headed] = readings.toSorted((a, b) => headingsIn(b.rows) - headingsIn(a.rows));
  if (headingsIn(headed.rows) > 1) return headed.rows;
  const found = readings.find(({ delimiter, rows }) =>
    delimiter === '\t' ? text.includes('\t') : hasColumns(rows, !text.includes(`${delimiter} `)),
  );
  return found?.rows ?? null;
}

/** A numbered list may be set in several columns, each of which is a row of its own. */
function partedAtNumbers(cells: string[]): string[][] {
  const starts = [...cells.keys()].filter((column) => NUMBER_CELL.test(cells[column]));
  return starts.length > 1
    ? starts.map((start, index) => cells.slice(start, starts.at(index + 1)))
    : [cells];
}

/** Whether a line lists several people, and is not one as in "Smith, Ann". */
function isSentence(line: string): boolean {
  const parts = filled(line.split(',').map(tidyName));
  const areWhole = parts.every((part) => part.includes(' '));
  return parts.length > 2 || (parts.length === 2 && (areWhole || /,\s*$/.test(line)));
}

function rowsIn(text: string): string[][] {
  const lines = text.split('\n').filter((line) => tidyName(line) && !TITLE.test(line.trim()));
  const columned = lines.length > 1 && columnsIn(text);
  if (columned) return columned.flatMap(partedAtNumbers);
  const sentences = lines.filter(isSentence);
  const isProse = lines.length === 1 || sentences.length * 2 >= lines.length;
  return isProse ? lines.flatMap(namesIn).map((name) => [name]) : parse(text, '\t');
}

function isUnused(cells: string[]): boolean {
  return cells.every(
    (cell, column) => UNUSED.test(cell) || (column === 0 && ROW_NUMBER.test(cell)),
  );
}

/** Reads a list as it is pasted: on lines, in a sentence, or from a spreadsheet. */
export function sheetIn(text: string): Sheet {
  const all = rowsIn(text.replace(/\r\n?/g, '\n'));
  const headingRow = headingRowOf(all);
  const headings = all[headingRow] ?? [];
  const isSomeone = (cells: string[], row: number, rows: string[][]): boolean => {
    const text = filled(cells).join(' ');
    if (headings.length > 1 && isUnused(cells)) return false;
    const label = cells.find((cell) => !NO_NAME.test(cell)) ?? '';
    const isAtFoot = row >= rows.length - MOST_ROWS_BELOW;
    const isSum = TALLY.test(text) || (isAtFoot && (TOTAL.test(text) || TOTAL.test(label)));
    const isHeading = isSameData(cells, headings) || kindOf(text) === 'bare';
    return !isSum && !isHeading && !COMMENT.test(text) && !(text === cells[0] && TITLE.test(text));
  };
  return { headings, rows: all.slice(headingRow + 1).filter(isSomeone) };
}
