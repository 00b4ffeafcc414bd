import { lettersOf } from '$lib/game/names';
import { commonStart } from '$lib/rules/plain-data';

/** Any screen has room for this many letters of a name. */
const WHOLE = 12;
const HEAD = 5;

/**
 * Names to show where the end of a long one may be cut off. One that begins like another loses
 * its middle instead, and keeps the part where they differ.
 */
export function distinctNames(names: readonly string[]): string[] {
  if (names.every((name) => name.length <= WHOLE)) return [...names];
  const spelt = names.map(lettersOf);
  return spelt.map((letters) => {
    const shared = Math.max(
      0,
      ...spelt.filter((other) => other !== letters).map((other) => commonStart(letters, other)),
    );
    if (letters.length <= WHOLE || shared < WHOLE - 4) return letters.join('');
    const wordStart = letters.lastIndexOf(' ', shared) + 1;
    const from =
      wordStart > HEAD && shared - wordStart < 3 ? wordStart : Math.max(HEAD, shared - 2);
    return [...letters.slice(0, HEAD), '…', ...letters.slice(from)].join('');
  });
}
