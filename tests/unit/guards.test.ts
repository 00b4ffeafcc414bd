import { describe, expect, test } from 'vitest';
import { afterBounce, isBounce } from '$lib/ui/input/bounce';
import { keyName } from '$lib/ui/input/keys';
import { standingsLayout } from '$lib/ui/standings/layout';

describe('a second tap', () => {
  const control = {};
  const first = { x: 100, y: 500, time: 0, control, label: 'Leave', repeats: 'unchanged' };
  const other = { control: {} };

  test.each([
    ['on a control that has appeared there', other, true],
    ['on a backdrop that has appeared there', { control: null }, true],
    ['on a control that now says something else', { label: 'Return' }, true],
    ['on a control that is never tapped twice', { repeats: 'never' }, true],
    ['on a face that has appeared there', { ...other, repeats: 'always' }, true],
    ['that slips a little', { ...other, x: 112, y: 490 }, true],
    ['on the same control, unchanged', {}, false],
    ['somewhere else', { ...other, x: 160 }, false],
    ['after 400 ms', { ...other, time: 401 }, false],
    ['within 600 ms on a button that ends a turn', { repeats: 'never', time: 600 }, true],
    ['at the far end of that button', { repeats: 'never', x: 220 }, true],
    ['on that button after 600 ms', { repeats: 'never', time: 601 }, false],
  ])('%s', (_, second, bounces) => {
    expect(isBounce(first, { ...first, time: 150, ...second })).toBe(bounces);
  });

  test.each([
    ['Rematch, where Bank was', { repeats: 'never', x: 130, time: 550 }, true],
    ['a link, where Bank was', { repeats: 'unchanged', time: 550 }, true],
    ['Undo, just above Bank', { repeats: 'always', y: 470 }, false],
    ['Farkle, beside Bank', { repeats: 'never', x: 20 }, false],
  ])('on %s', (_, second, bounces) => {
    const bank = { ...first, repeats: 'never' };
    expect(isBounce(bank, { ...first, ...other, time: 150, ...second })).toBe(bounces);
  });

  test('starts the wait again, so that a third is ignored too', () => {
    const farkle = (time) => ({ ...first, repeats: 'never', time });
    expect(isBounce(afterBounce(farkle(0), farkle(450)), farkle(900))).toBe(true);
  });

  test('on a face or a digit always counts', () => {
    const face = { ...first, repeats: 'always' };
    expect(isBounce(face, { ...face, ...other, time: 20 })).toBe(false);
  });
});

test.each([
  ['US', 'r', 'KeyR', 'R'],
  ['AZERTY', '&', 'Digit1', '1'],
  ['AZERTY', 'à', 'Digit0', '0'],
  ['AZERTY', '?', 'KeyM', '?'],
  ['Cyrillic', 'к', 'KeyR', 'R'],
  ['Cyrillic', '?', 'Digit7', '?'],
  ['Dvorak', 'p', 'KeyR', 'P'],
  ['any', 'Backspace', 'Backspace', 'BACKSPACE'],
  ['any', 'End', 'Numpad1', 'END'],
])('on a %s keyboard, %s at %s is %s', (_, key, code, name) => {
  expect(keyName({ key, code })).toBe(name);
});

test.each([
  [4, 344, 180, { columns: 1, rowsShown: 4, hasLanes: true }],
  [8, 344, 180, { columns: 2, rowsShown: 4, hasLanes: false }],
  [20, 344, 200, { columns: 2, rowsShown: 4, row: 50 }],
  [20, 900, 600, { columns: 2, rowsShown: 10, hasLanes: true }],
])('%d players in %d × %d are laid out as %j', (count, width, height, layout) => {
  expect(standingsLayout(count, width, height, 16)).toMatchObject(layout);
});
