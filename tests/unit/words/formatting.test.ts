import { describe, expect, test } from 'vitest';
import { distinctNames } from '$lib/words/distinct-names';
import { figure } from '$lib/words/figures';
import { gameResultText, winnersText } from '$lib/words/game';
import { isolated } from '$lib/words/isolate';

describe('a name', () => {
  test('that runs left to right is left as it is', () => {
    expect(winnersText(['Zoë', '李小龍'])).toBe('Zoë and 李小龍 share the win');
  });

  test('that runs right to left is isolated, in a list too', () => {
    expect(
      gameResultText({
        code: 'won',
        names: ['علي'],
        total: 500,
        isShared: false,
        isInstant: false,
      }),
    ).toBe('\u2068\u2068علي\u2069\u2069 wins with 500');
  });

  test.each([
    ['\u202eAnn', '\u2068\u202eAnn\u2069'],
    ['\u2069\u202eAnn', '\u2068\u202eAnn\u2069'],
    ['\u2067Ann', '\u2068\u2067Ann\u2069\u2069'],
    ['\u202eA\nB', '\u2068\u202eA B\u2069'],
  ])('cannot break out of its isolation, case %#', (name, expected) => {
    expect(isolated(name)).toBe(expected);
  });

  test('is not read as a message', () => {
    expect(winnersText(['{count} <b>'])).toBe('{count} <b> wins');
  });
});

test.each([
  [
    ['Christopher', 'Christina'],
    ['Christopher', 'Christina'],
  ],
  [
    ['Maximiliana Wolf', 'Bo'],
    ['Maximiliana Wolf', 'Bo'],
  ],
  [
    ['Christopher Smith', 'Christopher Jones'],
    ['Chris…Smith', 'Chris…Jones'],
  ],
  [
    ['Grandmother Rose', 'Grandmother'],
    ['Grand…Rose', 'Grandmother'],
  ],
])('%j are shown as %j', (names, shown) => {
  expect(distinctNames(names)).toEqual(shown);
});

test('figures are whole, and never a negative zero', () => {
  expect([1234.5, -0.2, -1000].map(figure)).toEqual(['1,235', '0', '-1,000']);
});
