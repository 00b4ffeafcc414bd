import { expect, test } from 'vitest';
import { PRESETS } from '$lib/rules/presets';
import { PaperForm, blankPaper } from '$lib/ui/library/setup/paper.svelte';

function isIn(fields, changes = {}) {
  const form = new PaperForm(
    () => ({ ...PRESETS['joey-bernie'], ...changes }),
    () => [{ ...blankPaper(), ...fields }],
  );
  return form.sheet(0).scores[0].isIn;
}

test.each([
  ['3450', {}, true],
  ['1000', {}, true],
  ['', {}, false],
  ['0', {}, false],
  ['-', {}, false],
  ['-450', {}, true],
  ['-1000', {}, false],
  ['-1500', {}, true],
  ['-2000', {}, false],
  ['-1500', { streak: { length: 3, penalty: 500 } }, false],
  ['-1000', { streak: null }, true],
  ['-1000', { streakWipes: true }, true],
  ['-1000', { stopAtZero: true }, true],
])('a total of "%s" with %o is on the board: %s', (total, changes, expected) => {
  expect(isIn({ total }, changes)).toBe(expected);
});

test('what the table says stands, whatever the total', () => {
  expect([isIn({ total: '-450', isIn: false }), isIn({ total: '0', isIn: true })]).toEqual([
    false,
    true,
  ]);
});
