import { lettersOf } from '$lib/game/names';
import { commonStart } from '$lib/util/plain-data';

/** Any screen has room for this many letters of a name. */
const WHOLE = 12;
const HEAD = 5;

/**
 * Each name in two parts. Where a long one begins like another, the second part is where they
 * differ, and it is the first that should be cut off. Otherwise the second is empty.
 */
export function splitNames(names: readonly string[]): [head: string, tail: string][] {
  if (names.every((name) => name.length <= WHOLE)) return names.map((name) => [name, '']);
  const spelt = names.map(lettersOf);
  return spelt.map((letters) => {
    const shared = Math.max(
      0,
      ...spelt.filter((other) => other !== letters).map((other) => commonStart(letters, other)),
    );
    if (letters.length <= WHOLE || shared < WHOLE - 4) return [letters.join(''), ''];
    const wordStart = letters.lastIndexOf(' ', shared) + 1;
    const from =
      wordStart > HEAD && shared - wordStart < 3 ? wordStart : Math.max(HEAD, shared - 2);
    return [letters.slice(0, from).join(''), letters.slice(from).join('')];
  });
}

/** Names for a narrow column. One that begins like another loses its middle. */
export function distinctNames(names: readonly string[]): string[] {
  return splitNames(names).map(([head, tail]) =>
    tail ? `${lettersOf(head).slice(0, HEAD).join('')}…${tail}` : head,
  );
}
