import { describe, expect, test } from 'vitest';
import { afterBounce, isBounce } from '$lib/ui/kit/input/bounce';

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
