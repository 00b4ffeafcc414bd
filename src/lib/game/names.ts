import { NAME_LIMIT } from '$lib/rules/rules';
import { lazy } from '$lib/util/memo';
import type { Refusal } from './refusals';

/** An emoji can take a dozen code points, and so a name's limit in letters needs a second one. */
const MOST_CODE_UNITS = 16 * NAME_LIMIT;

/** Marks that take no room and join nothing. Joiners and selectors hold emoji and scripts together. */
const UNSEEN =
  /[\p{Bidi_Control}\u00ad\u180e\u200b\u2060-\u2064\u206a-\u206f\ufeff\ufff9-\ufffb]/gu;
const BLANKS = /(?:[\s\p{Cc}\u2800]|\u115f|\u1160|\u3164|\uffa0)+/gu;
/** All that does not show, but for the tags that tell one flag from another. */
const IGNORABLE = /(\u{1f3f4}[\u{e0020}-\u{e007f}]+)|\p{Default_Ignorable_Code_Point}/gu;

/** Cyrillic and Greek letters, over the Latin ones that they or their capitals pass for. */
const LOOKALIKES = 'авекмнорстухіјѕαβεηικμνορτυχ';
const LATIN = 'abekmhopctyxijsabehikmnoptyx';

const segmenter = lazy(() => new Intl.Segmenter());

/** A text as a reader counts it, with each emoji whole. */
export function lettersOf(text: string): string[] {
  if (!('Segmenter' in Intl)) return [...text];
  return Array.from(segmenter().segment(text), ({ segment }) => segment);
}

/** As much of a text as a name could hold, for a message or a label that repeats what was typed. */
export function excerpt(text: string): string {
  const start = lettersOf(text.slice(0, MOST_CODE_UNITS)).slice(0, NAME_LIMIT).join('');
  return start === text ? text : `${start}…`;
}

export function tidyName(name: string): string {
  return name.replace(UNSEEN, '').normalize('NFC').replace(BLANKS, ' ').trim();
}

/** Equal for names that the table could not tell apart. */
export function nameKey(name: string): string {
  const tidy = tidyName(name);
  // Nobody can have a name this long, so it need not be compared letter by letter.
  if (tidy.length > MOST_CODE_UNITS) return tidy;
  const key = tidyName(tidy.replace(IGNORABLE, '$1'))
    .replace(/[‘’‛ʼʻ′`´]/g, "'")
    .replace(/[“”„″]/g, '"')
    .replace(/[\p{Pd}−]/gu, '-')
    .normalize('NFKC')
    .toLowerCase();
  if (!/[a-z]/.test(key)) return key;
  return Array.from(key, (letter) => LATIN[LOOKALIKES.indexOf(letter)] ?? letter).join('');
}

function lengthOf(name: string): number {
  // Counting letters is slow, and most names are short enough by any count.
  return name.length <= NAME_LIMIT || name.length > MOST_CODE_UNITS
    ? name.length
    : lettersOf(name).length;
}

/** "Ann (2)", with the first number that makes a name that is not taken. */
export function withNumber(name: string, isTaken: (name: string) => boolean): string {
  for (let number = 2; ; number++) {
    const suffix = ` (${number})`;
    const numbered =
      lettersOf(name)
        .slice(0, NAME_LIMIT - suffix.length)
        .join('') + suffix;
    if (!isTaken(numbered)) return numbered;
  }
}

/** The check for a new name. */
export function checkName(name: string, others: readonly string[]): Refusal | null {
  if (!name.trim()) return { code: 'emptyName' };
  const length = lengthOf(tidyName(name));
  if (length > NAME_LIMIT) return { code: 'longName', length, limit: NAME_LIMIT };
  const key = nameKey(name);
  if (!/[\p{L}\p{N}\p{P}\p{S}]/u.test(key)) return { code: 'invisibleName' };
  const twin = others.find((other) => nameKey(other) === key);
  return twin === undefined ? null : { code: 'duplicateName', name: tidyName(twin) };
}

/** The check for a stored name, which passes whatever any release let in. */
export function isStorableName(name: string): boolean {
  const spaced = name
    .normalize('NFC')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  return spaced !== '' && lengthOf(spaced) <= NAME_LIMIT;
}
