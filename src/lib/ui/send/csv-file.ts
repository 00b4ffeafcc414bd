import { csvText, type Cell } from '$lib/words/csv';
import { fileOf } from './save-files';

export function csvFile(table: Cell[][], name: string): File {
  return fileOf(new Blob([csvText(table, navigator.language)], { type: 'text/csv' }), name, 'csv');
}
