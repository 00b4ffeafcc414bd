import { describe, expect, test } from 'vitest';
import { momentsOf } from '$lib/advice/review/moments';
import { reviewOf } from '$lib/advice/review/review';
import { replay } from '$lib/game/replay/replay';
import { courseOf } from '$lib/reports/course';
import { PRESETS } from '$lib/rules/presets';
import { momentText } from '$lib/words/review';
import { simulate } from './simulate';
import { FARKLE, correct, start, taps } from './table';

const weighed = (game) => reviewOf(replay(game)).map((review) => review.weighed.length);

describe('luck and choices', () => {
  test.each(Object.keys(PRESETS))('add up to each turn’s score under %s', (id) => {
    const turns = [1, 2, 3].flatMap((seed) =>
      reviewOf(replay(simulate({ seed, rules: PRESETS[id] }))).flatMap((review) => review.weighed),
    );
    expect(turns.length).toBeGreaterThan(30);
    for (const { expectation, luck, choices, line } of turns) {
      expect(expectation + luck - choices).toBeCloseTo(line.change, 3);
    }
  });

  test('count a one-tap farkle after known throws, and not after unknown ones', () => {
    expect(weighed(taps(start(), '123466 F 1 R F F'))).toEqual([1, 0, 1]);
  });

  test('give no figure to a player who types totals, farkles and all', () => {
    const [typist, other] = reviewOf(
      replay(taps(start('farkel', 'AB'), '=500 B 123466 B F F F F')),
    );
    expect(typist).toMatchObject({ turns: 3, weighed: [], sums: null });
    expect(other.sums.luck).toBeLessThan(0);
  });

  test('leave out the final round and voided turns', () => {
    const game = taps(start('boxed', 'AB', { target: 1000 }), '666234 B 223466 123466 B');
    expect(weighed(correct(game, 0, FARKLE))).toEqual([1, 1]);
    expect(weighed(taps(game, '223466 444466 B 223466'))).toEqual([3, 2]);
  });
});

describe('the course of a game', () => {
  const state = replay(taps(start('joey-bernie', 'AB'), '=600 B =500 B F 444423 F F =1500 B F'));

  test('marks farkles, penalties and lead changes', () => {
    const { points, leadChanges } = courseOf(state);
    expect(points.get('A').map(({ total, mark }) => [total, mark])).toEqual([
      [600, null],
      [600, 'farkle'],
      [600, 'farkle'],
      [-400, 'penalty'],
    ]);
    expect(leadChanges.map(({ leader, line }) => [leader, line.round])).toEqual([
      ['A', 1],
      ['B', 3],
    ]);
  });

  test('is told in a few moments, each turn once', () => {
    expect(
      momentsOf(state, courseOf(state), reviewOf(state)).map((moment) => momentText(state, moment)),
    ).toEqual([
      'B had 1,000 on the table, and farkled.',
      'B took the lead with 1,500, and holds it still.',
      'A farkled once too often, and paid 1,000.',
    ]);
  });
});

test('rolling on from a total that cannot be finished from is no bad choice', () => {
  const rules = { exactFinish: true, target: 2000, singleFive: 100, threePairs: 750 };
  const game = taps(start('farkel', 'AB', rules), '=1200 B F 223344 R 223466');
  expect(reviewOf(replay(game))[0].weighed.map(({ choices }) => choices)).toEqual([0]);
});
