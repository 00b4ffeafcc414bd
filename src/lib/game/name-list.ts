import { tidyName } from './names';

const BULLET = /^\s*(?:[-–•*·]|\d{1,2}[.)])\s*/u;
/** "And", in each of the app's languages. */
const LAST_LINK = /(?:^|\s)(?:and|und|et|y|i|&)\s/u;

/** The names in a list as people write one: on lines, in cells, or as "Ann, Ben and Cy". */
export function namesIn(text: string): string[] {
  const lines = text.trim().split(/[\r\n\t]+/);
  // On a line of its own, a name may have a comma in it.
  const items = lines.length > 1 ? lines : lines[0].split(/[,;，]/);
  const isSentence = lines.length === 1 && items.length > 1;
  const names = isSentence
    ? [...items.slice(0, -1), ...items[items.length - 1].split(LAST_LINK)]
    : items;
  return names
    .map((name) => tidyName(name.replace(BULLET, '').replace(/[,;]\s*$/, '')))
    .filter(Boolean);
}
