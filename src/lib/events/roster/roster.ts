import { checkName, excerpt, nameKey, tidyName } from '$lib/game/names';
import type { Refusal } from '$lib/game/refusals';
import { RANGES } from '../record';
import { kindOf, rsvpColumn } from './headings';
import type { Sheet } from './sheet';

/** Room for a full event's rows from a wide spreadsheet. A longer text is refused unread. */
const MOST_CHARACTERS = 100_000;
const MOST_LINES = 2000;
/** A list up to this long is shown, since it may fit once those who are not coming are removed. */
export const MOST_ROWS = 2 * RANGES.people.max;

const NUMBERING = /^\s*(?:[-–•*·]|#?\d{1,3}(?:\s*[.):–-]|\s))\s*/u;
const SAYS_YES = /^(yes|coming|attending|going|i['’]?ll be there|ja|oui|sí|tak)(?!\p{L})/iu;
const SAYS_NO =
  /^(sorry\W+)?(n|no|nope|false|nein|non|nie)\b(?!\/a| (response|reply|answer|idea|problem))|\bnot (coming|attending|going|playing|joining|this (time|year)|able(?! to say))|unable(?! to say)|(won['’]?t|will not) (be|make|come|attend)(?! late)|declin|regret|cancel|\bcan['’]?(no)?t\b(?! (wait|say))|absag|abgesagt/iu;

export interface Guest {
  /** It stays the same while other rows are edited, or other columns are chosen. */
  key: string;
  /** Empty where their row has nothing in the chosen columns. */
  name: string;
  /** Whether their row says that they are not coming. */
  saidNo: boolean;
}

export type RosterProblem =
  | { code: 'tooFew' | 'tooMany'; count: number; limit: number }
  | { code: 'twins'; names: string[] }
  | { code: 'badName'; name: string; refusal: Refusal };

export function isOversized(text: string): boolean {
  return text.length > MOST_CHARACTERS || text.split(/[\r\n]+/).length > MOST_LINES;
}

export function guestsIn({ headings, rows }: Sheet, columns: number[]): Guest[] {
  const rsvp = rsvpColumn(headings);
  const whole = headings.findIndex((heading) => ['bare', 'whole'].includes(kindOf(heading) ?? ''));
  const seen = new Map<string, number>();
  return rows.map((cells) => {
    const row = cells.join('\t');
    seen.set(row, (seen.get(row) ?? 0) + 1);
    const parts = columns.map((column) => cells[column] ?? '').join(' ');
    // Someone may fill in the whole name, and skip its two parts.
    const name = columns.length === 2 && !parts.trim() ? (cells[whole] ?? '') : parts;
    const answer = cells[rsvp] ?? '';
    return {
      key: `${seen.get(row)} ${row}`,
      name: tidyName(name.replace(NUMBERING, '').replace(/[,;]\s*$/, '')),
      saidNo: SAYS_NO.test(answer) && !SAYS_YES.test(answer),
    };
  });
}

export function rosterProblem(names: readonly string[]): RosterProblem | null {
  const { min, max } = RANGES.people;
  const count = names.length;
  if (count > max) return { code: 'tooMany', count, limit: max };
  for (const name of names) {
    const refusal = checkName(name, []);
    if (refusal) return { code: 'badName', name: excerpt(name), refusal };
  }
  if (count < min) return { code: 'tooFew', count, limit: min };
  const keys = names.map(nameKey);
  const twins = names.filter(
    (_, index) => keys.indexOf(keys[index]) === index && keys.lastIndexOf(keys[index]) > index,
  );
  return twins.length > 0 ? { code: 'twins', names: twins } : null;
}
