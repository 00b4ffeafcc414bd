import { expect, test } from 'vitest';
import { coachPerson } from '$lib/advice/review/coach';
import { latestGamesOf } from '$lib/reports/people/latest-games';
import { newPerson, peopleFrom } from '$lib/reports/people/people';
import { summaryOf } from '$lib/reports/summary';
import { start, turns } from '../support/table';

const TURNS = { spare: '152344/15 2346', sound: '152344/1 22346', early: '112346/11' };

/** A game in which A plays these turns, and B farkles. */
const gameOf = (...own) =>
  turns(start('farkel', 'AB'), ...own.flatMap((name) => [TURNS[name], 'F']));
const games = (count, ...own) => Array(count).fill(gameOf(...own));
const repeated = (count, name) => Array(count).fill(name);
const habitsIn = (record) => coachPerson(record, ['A']);

test('nothing is said of two games, of a few choices, or of typed totals', () => {
  expect(habitsIn(games(2, ...repeated(25, 'spare')))).toBeNull();
  expect(habitsIn(games(6, 'spare', 'spare'))).toBeNull();
  expect(habitsIn(Array(9).fill(turns(start('farkel', 'AB'), '=500', 'F', '=300')))).toBeNull();
});

test('a habit is named with its evidence', () => {
  const found = habitsIn(
    games(3, ...repeated(6, 'spare'), ...repeated(5, 'early'), ...repeated(3, 'sound')),
  );
  expect(found).toMatchObject({ games: 3, choices: 42, sound: 9, trend: null });
  expect(found.habits).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ code: 'spareFives', times: 18, outOf: 27 }),
      expect.objectContaining({ code: 'banksEarly', dice: 4, times: 15 }),
    ]),
  );
  expect(found.habits).toHaveLength(2);
});

test('an occasional slip is no habit, and nor is one bad game', () => {
  expect(habitsIn(games(6, 'spare', ...repeated(9, 'sound')))).toMatchObject({
    habits: [],
    trend: { code: 'steady' },
  });
  const oneBad = [...games(2, ...repeated(10, 'sound')), gameOf(...repeated(20, 'spare'))];
  expect(habitsIn(oneBad).habits).toEqual([]);
});

test('one who has dropped a habit is improving, and is no longer told of it', () => {
  const record = [...games(3, ...repeated(10, 'spare')), ...games(3, ...repeated(10, 'sound'))];
  expect(habitsIn(record)).toMatchObject({ habits: [], trend: { code: 'better', later: 0 } });
  expect(habitsIn(record.toReversed()).trend.code).toBe('worse');
});

test('a person’s latest games include those played under a merged name', () => {
  const people = peopleFrom([
    newPerson({ id: 'A', name: 'A' }),
    { ...newPerson({ id: 'C', name: 'C' }), sameAs: 'A' },
  ]);
  const played = ['AB', 'BD', 'CB', 'AD'].map((letters, day) => ({
    ...summaryOf(turns({ ...start('farkel', letters), starter: letters[0] }, 'F', 'F')),
    id: letters,
    playedAt: day,
  }));
  expect(latestGamesOf(people, 'A', played.toReversed(), 2)).toEqual({
    games: ['CB', 'AD'],
    ids: ['C', 'A'],
  });
});
