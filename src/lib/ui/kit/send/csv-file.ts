import { csvText, type Cell } from '$lib/words/csv';
import { spreadsheetLocale } from '$lib/words/region';
import { fileOf } from './save-files';

export function csvFile(table: Cell[][], name: string): File {
  return fileOf(new Blob([csvText(table, spreadsheetLocale())], { type: 'text/csv' }), name, 'csv');
}
