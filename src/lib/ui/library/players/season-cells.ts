import { SEASON_COLUMNS, type SeasonColumn, type SeasonRow } from '$lib/reports/people/season';
import type { Cell } from '$lib/words/csv';
import { figure } from '$lib/words/figures';
import { percentages } from '$lib/words/locale';
import t from '$messages/players';

const isRate = (column: SeasonColumn): boolean => column === 'winRate' || column === 'farkleRate';

export function cellText(row: SeasonRow, column: SeasonColumn): string {
  const value = row[column];
  if (value === null) return '–';
  return isRate(column) ? percentages().format(value) : figure(value);
}

/** For a spreadsheet: figures as numbers, and rates as percentages. */
export function seasonCells(rows: SeasonRow[]): Cell[][] {
  const cellOf = (row: SeasonRow, column: SeasonColumn): Cell => {
    const value = row[column];
    return value === null ? '' : Number((isRate(column) ? value * 100 : value).toFixed(1));
  };
  return [
    [t.column.rank, t.column.name, ...SEASON_COLUMNS.map((column) => t.column[column])],
    ...rows.map((row) => [
      row.rank,
      row.person.name,
      ...SEASON_COLUMNS.map((column) => cellOf(row, column)),
    ]),
  ];
}
