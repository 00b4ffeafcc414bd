import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isWonAlready } from '$lib/game/replay/ending';
import { replay } from '$lib/game/replay/replay';
import { SEEDED, anyRules } from '../support/arbitraries';
import { rule, start, taps, tryTap, up } from '../support/table';

const STREAK = { streak: { length: 3, penalty: 500 } };

test.each([
  ['no penalty', {}, true],
  ['a streak that costs more than the lead', STREAK, false],
  ['a streak that is not yet due', { streak: { length: 4, penalty: 500 } }, true],
  ['a streak that costs less than the lead', { streak: { length: 3, penalty: 150 } }, true],
  ['a streak that would leave a tie', { streak: { length: 3, penalty: 200 } }, false],
  ['a tie that the other reached first', { blankPenalty: 200, ties: 'firstThere' }, false],
  ['a streak that wipes', { streak: { length: 3, penalty: 50 }, streakWipes: true }, false],
  ['a first-roll penalty', { blankPenalty: 250 }, false],
  ['two small penalties', { streak: { length: 3, penalty: 150 }, blankPenalty: 100 }, false],
  ['a penalty for taking over', { piggyback: 'anyone', piggybackPenalty: 250 }, false],
])('leading 1,800 to 1,600 on two farkles, with %s', (_, changes, isWon) => {
  const rules = { rounds: 4, ...changes };
  const game = taps(start('farkel', 'AB', rules), '=1000 B =1800 B F F F F =600 B');
  expect([up(game), isWonAlready(replay(game))]).toEqual(['B', isWon]);
});

test('a leader whose bank would give the others another turn has not won', () => {
  const opened = taps(start('farkel', 'AB', { ending: 'challenge' }), '=500 B =500 B =10000 B');
  const game = rule(rule(opened, 'B', 9500), 'A', -1000);
  expect([up(game), isWonAlready(replay(game))]).toEqual(['B', false]);
});

test('whoever has won already wins alone, however the turn goes', () => {
  const anyTurns = fc.array(fc.constantFrom('F', 'F', '=5 =00 B', '=1 =5 =00 B'), {
    minLength: 7,
    maxLength: 7,
  });
  const fourRounds = anyRules.map((rules) => ({ ...rules, rounds: 4 }));
  const winsAnyway = (rules, turns) => {
    const game = turns.reduce((now, turn) => tryTap(now, turn).value, start(rules, 'AB'));
    fc.pre(isWonAlready(replay(game)));
    const ends = [tryTap(taps(game, 'F'), 'X'), tryTap(game, 'F'), tryTap(game, 'T3 F')];
    for (const { value } of ends.filter(({ ok }) => ok))
      expect(replay(value).winners).toEqual(['B']);
  };
  fc.assert(fc.property(fourRounds, anyTurns, winsAnyway), SEEDED);
});
