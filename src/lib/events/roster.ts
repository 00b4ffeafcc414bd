import { namesIn } from '$lib/game/name-list';
import { checkName, nameKey, tidyName } from '$lib/game/names';
import type { Refusal } from '$lib/game/refusals';
import { NAME_LIMIT } from '$lib/rules/rules';
import { RANGES } from './record';

/** Room for a full event's rows from a wide spreadsheet. A longer text is refused unread. */
export const ROSTER_LIMIT = 100_000;

const NUMBERING = /^\s*(?:[-–•*·]|#?\d{1,3}(?:\s*[.):–-]|\s))\s*/u;
const NUMBER_CELL = /^\d{1,3}[.)]$/;
// The headings of a column of names, in each of the app's languages.
const FIRST_NAME = /^((first|given)( ?name)?|vorname|prénom|nombre|imi[eę])$/iu;
const LAST_NAME = /^((last|family)( ?name)?|surname|(nach)?name|nom|apellidos?|nazwisko)$/iu;
const WHOLE_NAME =
  /^(what( is|['’]s) )?(your )?((full|player|guest) ?)?names?$|^(players?|guests?|attendees?|participants?|members?|namen|spieler|teilnehmer|noms?|joueurs?|nombres?|jugador(es)?|imi[eę] i nazwisko|gracze?)$/iu;
/** A number, a date, a time, an amount, a phone number, an email address, or yes or no. */
const NO_NAME =
  /^[^\p{L}\p{Extended_Pictographic}]*$|\S@\S|\d:\d\d|^(yes|no|ja|nein|oui|non|sí|tak|nie)$/iu;

export type RosterProblem =
  | { code: 'tooFew' | 'tooMany'; count: number; limit: number }
  | { code: 'twins'; names: string[] }
  | { code: 'badName'; name: string; refusal: Refusal };

function cellsOf(line: string, separator: string): string[] {
  const cell = new RegExp(`${separator}(?: *"((?:[^"]|"")*)" *|([^${separator}]*))`, 'g');
  return Array.from(`${separator}${line}`.matchAll(cell), ([, quoted, plain]) =>
    tidyName(quoted?.replaceAll('""', '"') ?? plain),
  );
}

function isHeading(cell: string, kinds = [WHOLE_NAME, FIRST_NAME, LAST_NAME]): boolean {
  if (cell.length > NAME_LIMIT) return false;
  return kinds.some((kind) => kind.test(cell.replace(/\s*[:?*]+$/, '')));
}

/** The first row or the one under a title, or -1. "Guest" can also be said of people, and then repeats. */
function headingRowOf(rows: string[][]): number {
  const isAlone = (row: number, column: number): boolean =>
    rows.every((cells, index) => index === row || cells[column] !== rows[row][column]);
  const filled = (cells: string[]): number => cells.filter(Boolean).length;
  return rows
    .slice(0, 2)
    .findIndex(
      (cells, row) =>
        (row === 0 || filled(cells) > filled(rows[0]) || /name/i.test(cells[0])) &&
        cells.some((cell, column) => isHeading(cell) && isAlone(row, column)),
    );
}

/** The first and last names' columns, or else the first column that is headed as names. */
function headedColumns(headings: string[]): number[] {
  const [first, last] = [FIRST_NAME, LAST_NAME].map((kind) =>
    headings.findIndex((cell) => isHeading(cell, [kind])),
  );
  return first >= 0 && last >= 0 ? [first, last] : [headings.findIndex((cell) => isHeading(cell))];
}

/** A numbered list may be set in several columns, each of which is a row of its own. */
function partedAtNumbers(cells: string[]): string[][] {
  const starts = [...cells.keys()].filter((column) => NUMBER_CELL.test(cells[column]));
  return starts.length > 1
    ? starts.map((start, index) => cells.slice(start, starts.at(index + 1)))
    : [cells];
}

/** A comma parts columns only where one of them is plainly no name, since "Smith, Ann" is one name. */
function separatorOf(lines: string[]): string {
  const isColumned = (separator: string): boolean =>
    lines.some((line) => {
      const cells = line.split(separator).map(tidyName).filter(Boolean);
      return cells.length > 1 && cells.some((cell) => NO_NAME.test(cell) || isHeading(cell));
    });
  return lines.some((line) => line.includes('\t')) ? '\t' : ([';', ','].find(isColumned) ?? '\t');
}

/** With no headings: the first column of words, and the next if that looks like their last names. */
function likelyNameColumns(rows: string[][]): number[] {
  // A column that most rows do not reach cannot be mostly words.
  const width =
    rows.map(({ length }) => length).sort((a, b) => a - b)[Math.floor(rows.length / 2)] ?? 0;
  const wordsIn = (column: number): string[] =>
    rows.map((row) => row[column] ?? '').filter((cell) => !NO_NAME.test(cell));
  const isMost = (count: number): boolean => count * 2 > rows.length;
  const first = [...Array(width).keys()].find((column) => isMost(wordsIn(column).length)) ?? 0;
  const areFirstNames = isMost(wordsIn(first).filter((cell) => !cell.includes(' ')).length);
  const next = wordsIn(first + 1);
  const areLastNames = isMost(next.length) && new Set(next).size > Math.min(2, rows.length - 1);
  return areFirstNames && areLastNames ? [first, first + 1] : [first];
}

/** Whether a line lists three names or more between commas. */
function isSentence(line: string): boolean {
  return !line.includes('\t') && line.split(',').filter((part) => part.trim()).length > 2;
}

/** The names in a list as it is pasted: on lines, numbered or not, or from a spreadsheet. */
export function rosterIn(text: string): string[] {
  const isTitle = (line: string): boolean => /^[^\t]*:\s*$/.test(line);
  const lines = text.split(/[\r\n]+/).filter((line) => tidyName(line) && !isTitle(line));
  if (lines.length <= 1) return lines.flatMap(namesIn);
  const separator = separatorOf(lines);
  const sentences = lines.filter(isSentence);
  if (separator === '\t' && sentences.length * 2 >= lines.length) return lines.flatMap(namesIn);
  const rows = lines.flatMap((line) => partedAtNumbers(cellsOf(line, separator)));
  const heading = headingRowOf(rows);
  const people = rows.slice(heading + 1);
  const columns = heading >= 0 ? headedColumns(rows[heading]) : likelyNameColumns(people);
  return people
    .map((cells) => columns.map((column) => cells[column] ?? '').join(' '))
    .map((name) => tidyName(name.replace(NUMBERING, '').replace(/[,;]\s*$/, '')))
    .filter(Boolean);
}

export function rosterProblem(names: readonly string[]): RosterProblem | null {
  const { min, max } = RANGES.people;
  const count = names.length;
  if (count < min) return { code: 'tooFew', count, limit: min };
  if (count > max) return { code: 'tooMany', count, limit: max };
  for (const name of names) {
    const refusal = checkName(name, []);
    if (refusal) return { code: 'badName', name: name.slice(0, 20), refusal };
  }
  const keys = names.map(nameKey);
  const twins = names.filter(
    (_, index) => keys.indexOf(keys[index]) === index && keys.lastIndexOf(keys[index]) > index,
  );
  return twins.length > 0 ? { code: 'twins', names: twins } : null;
}
