import { namesIn } from '$lib/game/name-list';
import { checkName, nameKey, tidyName } from '$lib/game/names';
import type { Refusal } from '$lib/game/refusals';
import { RANGES } from './record';

const NUMBERING = /^\s*(?:[-–•*·]|#?\d{1,3}(?:\s*[.):–-]|\s))\s*/u;
/** The headings of a column of names, in each of the app's languages. */
const NAME_HEADING =
  /^((first|last|full|given|family|player) ?)?(names?|surname)$|^(first|last|players?|guests?|(vor|nach)name|namen|spieler|teilnehmer|(pré)?noms?|joueurs?|nombres?|apellidos?|jugador(es)?|imi[eę]( i nazwisko)?|nazwisko|gracze?)$/iu;
/** A number, a date, an amount, a phone number or an email address. */
const NO_NAME = /^[^\p{L}\p{Extended_Pictographic}]*$|\S@\S/u;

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

/** A comma parts columns only where one of them is plainly no name, since "Smith, Ann" is one name. */
function separatorOf(lines: string[]): string {
  const isColumned = (separator: string): boolean =>
    lines.some((line) => {
      const cells = line.split(separator).map(tidyName).filter(Boolean);
      return (
        cells.length > 1 && cells.some((cell) => NO_NAME.test(cell) || NAME_HEADING.test(cell))
      );
    });
  return lines.some((line) => line.includes('\t')) ? '\t' : ([';', ','].find(isColumned) ?? '\t');
}

/** With no headings: the first column of words, and the next if that looks like their last names. */
function likelyNameColumns(rows: string[][]): number[] {
  const width = Math.max(...rows.map(({ length }) => length));
  const wordsIn = (column: number): string[] =>
    rows.map((row) => row[column] ?? '').filter((cell) => !NO_NAME.test(cell));
  const isMost = (count: number): boolean => count * 2 > rows.length;
  const first = [...Array(width).keys()].find((column) => isMost(wordsIn(column).length)) ?? 0;
  const areFirstNames = isMost(wordsIn(first).filter((cell) => !cell.includes(' ')).length);
  const next = wordsIn(first + 1);
  const areLastNames = isMost(next.length) && new Set(next).size > Math.min(2, rows.length - 1);
  return areFirstNames && areLastNames ? [first, first + 1] : [first];
}

/** The names in a list as it is pasted: on lines, numbered or not, or from a spreadsheet. */
export function rosterIn(text: string): string[] {
  const lines = text.split(/[\r\n]+/).filter((line) => tidyName(line));
  if (lines.length <= 1) return namesIn(text);
  const separator = separatorOf(lines);
  const rows = lines.map((line) => cellsOf(line, separator));
  const headed = [...rows[0].keys()].filter((column) =>
    NAME_HEADING.test(rows[0][column].replace(/:$/, '')),
  );
  const people = headed.length > 0 ? rows.slice(1) : rows;
  const columns = headed.length > 0 ? headed : likelyNameColumns(people);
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
