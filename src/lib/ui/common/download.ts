import { backupText, type Backup } from '$lib/formats/backup';

const TYPES = { json: 'application/json', csv: 'text/csv' };
/** Safari reads the address some time after the click. */
const KEEP_MS = 60_000;

export function download(name: string, extension: keyof typeof TYPES, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: TYPES[extension] }));
  link.download = `farkle-${name}-${new Date().toLocaleDateString('sv')}.${extension}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}

export function downloadGames(parts: Partial<Backup>): void {
  download('game', 'json', backupText(parts));
}
