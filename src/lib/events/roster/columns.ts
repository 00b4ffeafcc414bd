import { kindOf, type HeadingKind } from './headings';
import { NO_NAME, type Sheet } from './sheet';

// Which of a sheet's columns have the names. Two columns are a first name and a last name.

const MOST_COLUMNS = 60;

function wordsIn({ rows }: Sheet, column: number): string[] {
  return rows.map((row) => row[column] ?? '').filter((cell) => !NO_NAME.test(cell));
}

const isMost = (count: number, { rows }: Sheet): boolean => count * 2 > rows.length;

/** Those that have anything in them. */
export function columnsOf({ rows }: Sheet): number[] {
  return [...Array(MOST_COLUMNS).keys()].filter((column) => rows.some((row) => row[column]));
}

/** Mostly single words, and more kinds of them than a column such as "Paid" has. */
function isPartOfName(sheet: Sheet, column: number): boolean {
  const kind = kindOf(sheet.headings[column] ?? '');
  const words = wordsIn(sheet, column);
  const single = words.filter((cell) => !cell.includes(' '));
  const isVaried = new Set(words).size > Math.min(2, sheet.rows.length - 1);
  return kind === 'first' || kind === 'last' || (isMost(single.length, sheet) && isVaried);
}

function headedColumns(sheet: Sheet): number[] | undefined {
  const headed = (...kinds: HeadingKind[]): number[] =>
    columnsOf(sheet).filter((column) =>
      kinds.some((kind) => kind === kindOf(sheet.headings[column] ?? '')),
    );
  const usable = (...kinds: HeadingKind[]): number | undefined =>
    headed(...kinds).find((column) => isMost(wordsIn(sheet, column).length, sheet));
  const [first, bare] = [usable('first'), usable('bare')];
  const last = headed('last').at(0);
  const repeats = (whole?: number, part?: number): boolean =>
    isMost(
      sheet.rows.filter((row) => row[whole ?? -1]?.split(' ').includes(row[part ?? -1])).length,
      sheet,
    );
  const isWhole = repeats(bare, first) || repeats(bare, last);
  // Beside both parts, a whole name that has neither is the player's, and they are a companion's.
  const hasCompanion =
    ![first, last, bare].includes(undefined) && !isWhole && !isPartOfName(sheet, bare!);
  const choices = [
    ...(hasCompanion ? [] : [[first, last]]),
    ...(hasCompanion || isWhole
      ? []
      : [
          [first, bare],
          [bare, last],
        ]),
    [bare ?? usable('whole') ?? first ?? usable('people', 'last')],
    [headed('whole', 'bare', 'first').at(0)],
  ];
  return choices.find((columns): columns is number[] => !columns.includes(undefined));
}

/** Those whose headings say so, or else the first column of words, with the next if they look like two parts. */
export function likelyColumns(sheet: Sheet): number[] {
  const headed = headedColumns(sheet);
  if (headed) return headed;
  const all = columnsOf(sheet);
  const first =
    all.find((column) => isMost(wordsIn(sheet, column).length, sheet)) ?? all.at(0) ?? 0;
  const areFirstNames = isMost(
    wordsIn(sheet, first).filter((cell) => !cell.includes(' ')).length,
    sheet,
  );
  const hasCapitals = (column: number): boolean =>
    wordsIn(sheet, column).some((cell) => /\p{Lu}/u.test(cell));
  const areLastNames =
    isPartOfName(sheet, first + 1) && hasCapitals(first) === hasCapitals(first + 1);
  return areFirstNames && areLastNames ? [first, first + 1] : [first];
}

/** After a tap on a column. It joins a chosen one if both are parts of names, and otherwise takes its place. */
export function withColumn(sheet: Sheet, chosen: number[], column: number): number[] {
  if (chosen.includes(column)) return chosen.filter((each) => each !== column);
  const pair = [...chosen, column];
  if (pair.length !== 2 || !pair.every((each) => isPartOfName(sheet, each))) return [column];
  const isReversed =
    kindOf(sheet.headings[column] ?? '') === 'first' ||
    kindOf(sheet.headings[pair[0]] ?? '') === 'last';
  return isReversed ? pair.reverse() : pair;
}
