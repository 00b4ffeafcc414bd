import { isSwiss } from './region';

export type Cell = string | number;

/** A leading apostrophe stops a spreadsheet from running text as a formula. */
function textCell(text: string): string {
  const safe = /^[\s\p{Cf}]*[=+\-@＝＋－＠]/u.test(text) ? `'${text}` : text;
  return text && `"${safe.replaceAll('"', '""')}"`;
}

/**
 * With a byte order mark and CRLF, which spreadsheets need to read it as UTF-8 rows. Where the
 * reader writes decimals with a comma, Excel expects a semicolon between cells. So it does in
 * Switzerland, where decimals have a point in every language.
 */
export function csvText(table: Cell[][], locale: string): string {
  const parts = new Intl.NumberFormat(locale).formatToParts(0.5);
  const hasDecimalComma =
    !isSwiss(locale) && parts.some(({ type, value }) => type === 'decimal' && value === ',');
  const numberCell = (value: number): string =>
    hasDecimalComma ? String(value).replace('.', ',') : String(value);
  const rows = table.map((cells) =>
    cells
      .map((cell) => (typeof cell === 'number' ? numberCell(cell) : textCell(cell)))
      .join(hasDecimalComma || isSwiss(locale) ? ';' : ','),
  );
  return `\uFEFF${rows.map((row) => `${row}\r\n`).join('')}`;
}
