import { describe, expect, test } from 'vitest';
import { currentTurn } from '$lib/game/draft';
import { isDeadThrow } from '$lib/game/entering';
import { parseTaps } from '$lib/game/turn/taps';
import { isBounce } from '$lib/ui/input/bounce';
import { keyName } from '$lib/ui/input/keys';
import { Pad } from '$lib/ui/pad/pad.svelte';
import { standingsLayout } from '$lib/ui/standings/layout';
import { change, start, up } from './table';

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
    ['after 400 ms', { repeats: 'never', time: 401 }, false],
  ])('%s', (_, second, bounces) => {
    expect(isBounce(first, { ...first, time: 150, ...second })).toBe(bounces);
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

describe('the Farkle button', () => {
  function padAfter(text) {
    const source = {
      game: start('joey-bernie'),
      get view() {
        return { turn: currentTurn(this.game) };
      },
      get isDeadThrow() {
        return isDeadThrow(this.game);
      },
      enter(taps) {
        this.game = change(this.game, { kind: 'taps', taps });
        return null;
      },
    };
    const pad = new Pad(source);
    for (const tap of parseTaps(text)) pad.tap(tap);
    return pad;
  }

  test.each([
    ['2 2 3 4 6 6', true],
    ['1 2 3 4 5 6 2 2 3 4 6 6', true],
    ['2 2 2 5 6 6 3 4 6 L012', true],
    ['F', false],
    ['2 2 3 4 6 6 2', false],
  ])('after "%s" acknowledges: %s', (text, acknowledges) => {
    expect(padAfter(text).acknowledges).toBe(acknowledges);
  });

  test('acknowledges once, and is then the next player’s', () => {
    const pad = padAfter('2 2 3 4 6 6');
    pad.tapFarkleButton();
    expect(up(pad.source.game)).toBe('B');
    pad.tapFarkleButton();
    expect(up(pad.source.game)).toBe('C');
  });
});

test.each([
  [4, 344, 180, { columns: 1, rowsShown: 4, hasLanes: true }],
  [8, 344, 180, { columns: 2, rowsShown: 4, hasLanes: false }],
  [20, 344, 200, { columns: 2, rowsShown: 4, row: 50 }],
  [20, 900, 600, { columns: 2, rowsShown: 10, hasLanes: true }],
])('%d players in %d × %d are laid out as %j', (count, width, height, layout) => {
  expect(standingsLayout(count, width, height, 16)).toMatchObject(layout);
});
