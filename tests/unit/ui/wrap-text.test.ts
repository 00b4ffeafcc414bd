import { expect, test } from 'vitest';
import { wrapText } from '$lib/ui/game/result/wrap-text';

test.each([
  ['Grandma Jo', ['Grandma Jo']],
  ['Grandma Josephine', ['Grandma', 'Josephine']],
  ['Wolfeschlegelstein Jr', ['Wolfeschle', 'gelstein', 'Jr']],
])('in ten letters, %s is %j', (text, lines) => {
  expect(wrapText(text, (line) => line.length <= 10)).toEqual(lines);
});
