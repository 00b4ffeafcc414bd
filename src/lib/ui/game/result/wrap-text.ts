import { lettersOf } from '$lib/game/names';

/** Breaks a text into lines that fit: between words, and within a word that fills a line alone. */
export function wrapText(text: string, fits: (line: string) => boolean): string[] {
  const words = text.match(/[^ ]+ */g) ?? [];
  const pieces = words.flatMap((word) => (fits(word.trim()) ? word : lettersOf(word)));
  const lines = [''];
  for (const piece of pieces) {
    const longer = lines[lines.length - 1] + piece;
    if (fits(longer.trim())) lines[lines.length - 1] = longer;
    else lines.push(piece);
  }
  return lines.map((line) => line.trim());
}
