import { expect, test } from 'vitest';
import { bankOf, farkleOf } from '$lib/game/correcting';
import { replay } from '$lib/game/replay/replay';
import { isPlainCorrection, previewOf } from '$lib/reports/changes/preview';
import { changeSeqs, trailItem } from '$lib/reports/changes/trail';
import { change, correct, leave, reverse, start, taps, totals, value } from '../support/table';

const lineOf = (game, seq) => replay(game).lines.find((line) => line.seq === seq);

test.each([
  ['only a total', '=500 B =600 B', 0, 550, true],
  ['the winner’s total', '=10000 B F', 0, 10_050, true],
  ['a farkle into a bank', 'F =600 B', 0, 500, true],
  ['a penalty', 'F F F F F F', 0, 500, false],
  ['the final round', '=9000 B', 0, 10_000, false],
  ['the winner', '=10000 B =9000 B', 1, 10_050, false],
])('a fix that changes %s needs no preview: %#', (_, text, seq, points, isPlain) => {
  const game = taps(start('joey-bernie', 'AB'), text);
  const intent = { kind: 'correction', target: seq, taps: bankOf(lineOf(game, seq), points) };
  expect(isPlainCorrection(value(previewOf(game, intent)))).toBe(isPlain);
});

test.each([800, 300])('a turn that took a bank over is fixed to %d in all', (points) => {
  const game = taps(start('farkel', 'AB', { piggyback: 'anyone' }), '555234 B T3 123 B');
  expect(totals(correct(game, 1, bankOf(lineOf(game, 1), points)))).toEqual([500, points]);
});

test('a fix that turns a bank into a bust gets its preview', () => {
  const game = taps(start('farkel', 'AB', { exactFinish: true }), '=9000 B F =500 B');
  const intent = { kind: 'correction', target: 2, taps: bankOf(lineOf(game, 2), 5500) };
  expect(isPlainCorrection(value(previewOf(game, intent)))).toBe(false);
});

test('a turn that is fixed to a farkle still took its bank over', () => {
  const game = taps(start('farkel', 'AB', { piggyback: 'anyone' }), '555234 B T3 123 B');
  const { countsAs, play } = lineOf(correct(game, 1, farkleOf(lineOf(game, 1))), 1);
  expect([countsAs, play.tookOver]).toEqual(['farkle', 3]);
});

test('renaming a member of a team is listed as a rename', () => {
  const [first, second, third] = start().players;
  const game = { ...start(), players: [{ ...first, partners: [third] }, second] };
  const deedOf = (member) =>
    trailItem(change(game, { kind: 'lineUp', player: 'A', members: [first, member] }), 0).deed.code;
  expect([deedOf({ id: 'C', name: 'Cy' }), deedOf({ id: 'D', name: 'Di' })]).toEqual([
    'rename',
    'lineUp',
  ]);
});

test.each([
  ['at once', ''],
  ['after play has gone on', 'F'],
])('a departure that is reversed %s is marked so', (_, since) => {
  const left = leave(start(), 'C');
  const game = reverse(since ? taps(left, since) : left, 0);
  expect(changeSeqs(game).map((seq) => trailItem(game, seq).isReversed)).toEqual([false, true]);
});
