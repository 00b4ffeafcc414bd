import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { disputedThrow } from '$lib/game/disputed-throw';
import { PRESETS } from '$lib/rules/presets';
import { ruleProblems } from '$lib/rules/validation';
import { parseFaces } from '$lib/scoring/dice';
import { legalKeeps } from '$lib/scoring/keeps';
import { readingsOf } from '$lib/scoring/readings';
import { scoringTable } from '$lib/scoring/table';
import { readTypedDice } from '$lib/scoring/typed-dice';
import { opinionsOn, verdictOn } from '$lib/scoring/verdict';
import { percentShares } from '$lib/words/chances';
import { percent, readFigure } from '$lib/words/figures';
import { ruleProblemText } from '$lib/words/rule-problems';
import { aboutRules, ruleDifferences } from '$lib/words/rule-summary';
import { rulesName } from '$lib/words/rules';
import { SEEDED, anyRules } from '../support/arbitraries';
import { start, taps } from '../support/table';

test.each([
  ['joey-bernie', '1111', [1000]],
  ['joey-bernie', '222233', [1500]],
  ['joey-bernie', '444444', [2500]],
  ['boxed', '222233', [1000]],
  ['farkel', '222233', []],
  ['joey-bernie', '222566', []],
  ['zilch', '1111', []],
])('under %s, the other readings of %s give %j', (id, dice, points) => {
  expect(readingsOf(PRESETS[id], parseFaces(dice)).map(({ otherPoints }) => otherPoints)).toEqual(
    points,
  );
});

test('other rule sets are shown only where they differ', () => {
  const names = (dice) =>
    opinionsOn(PRESETS['joey-bernie'], Object.values(PRESETS), parseFaces(dice)).dissenting.map(
      rulesName,
    );
  expect(names('223344')).toEqual(['Official Farkel', 'Tavern dice', 'Ten rounds']);
  expect(names('15')).toEqual([]);
});

test.each([
  ['15', undefined, true],
  ['15', 6, false],
  ['155', 3, true],
  ['152', undefined, false],
])('%s of %s thrown: hot dice is %s', (dice, thrown, hot) => {
  expect(verdictOn(PRESETS.farkel, parseFaces(dice), { thrown }).kind === 'hot').toBe(hot);
});

describe('opened from a game, the referee agrees with it', () => {
  const tries = { lastDieTries: 3 };

  test.each([
    ['223344 223466', {}, 'blank'],
    ['223344 223466 223466', {}, 'farkle'],
    ['223344 223466', { hotDice: 'mayRoll' }, 'farkle'],
    ['223466', {}, 'farkle'],
    ['111552 3', tries, 'missed'],
    ['111552 34', tries, 'missed'],
    ['111552 346', tries, 'farkle'],
    ['223', {}, 'unfinished'],
    ['111234 23', {}, 'unfinished'],
    ['111234 234', {}, 'farkle'],
    ['111234 R', {}, 'scores'],
    ['666', { exactFinish: true, target: 500 }, 'unfinished'],
    ['555234 134', { exactFinish: true, target: 500 }, 'bust'],
    ['222346 234', { extendAlike: true }, 'scores'],
  ])('after %s with %o: %s', (text, changes, kind) => {
    const game = taps(start('joey-bernie', 'AB', changes), text);
    const { faces, setting } = disputedThrow(game);
    expect(verdictOn(game.rules, faces, setting).kind).toBe(kind);
  });

  test('and rule sets with no free throw are shown to differ', () => {
    const { faces, setting } = disputedThrow(taps(start('joey-bernie'), '223344 223466'));
    const { agreeing } = opinionsOn(PRESETS['joey-bernie'], Object.values(PRESETS), faces, setting);
    expect(agreeing).toEqual([]);
  });
});

test.each(['2 2 5', '2,2,5', '2-2–5', ' 225 ', '２２５'])('"%s" is three dice', (text) => {
  expect(readTypedDice(text, 6).value).toEqual([2, 2, 5]);
});

test.each([
  ['1500', 1500],
  ['1,500', 1500],
  ['1.500', 1500],
  [' 1 500 ', 1500],
  ['1.5', NaN],
  ['15,00', NaN],
  ['1e3', NaN],
  ['', NaN],
])('"%s" reads as %d', (text, number) => {
  expect(readFigure(text)).toBe(number);
});

test('the dice pictured on a rule card score at least what it says', () => {
  fc.assert(
    fc.property(anyRules, (rules) => {
      for (const { faces, points } of scoringTable(rules)) {
        expect(legalKeeps(rules, faces)[0].points).toBeGreaterThanOrEqual(points);
      }
    }),
    SEEDED,
  );
});

test('presets have no problems, and each problem is put at its field', () => {
  for (const rules of Object.values(PRESETS)) expect(ruleProblems(rules)).toEqual({});
  const broken = {
    name: ' ',
    target: 500,
    turnMinimum: 550,
    straight: 50_050,
    singleOne: 75,
    streak: { length: 1, penalty: NaN },
  };
  const problems = Object.entries(ruleProblems({ ...PRESETS.farkel, ...broken }));
  expect(
    Object.fromEntries(problems.map(([field, problem]) => [field, ruleProblemText(problem)])),
  ).toEqual({
    name: 'Give these rules a name',
    turnMinimum: 'Can’t be more than the target, 500',
    straight: 'Must be from 50 to 50,000',
    singleOne: 'Must be a multiple of 50',
    'streak.length': 'A streak is 2 to 20 farkles',
    'streak.penalty': 'Enter a number, like 500',
  });
});

test('two rule sets are told apart by what differs', () => {
  expect(
    ruleDifferences({ ...PRESETS.farkel, threePairs: null, target: 5000 }, PRESETS.farkel),
  ).toEqual(['nothing for three pairs', 'play to 5,000']);
  expect(aboutRules({ ...PRESETS['joey-bernie'], straight: null })).toBe(
    'Joey & Bernie’s rules, but: nothing for straight 1–6',
  );
});

test('chances add up to 100, and a live one is never 0 or 100', () => {
  expect([0, 1e-9, 0.996, 1].map(percent)).toEqual(['0%', '<1%', '>99%', '100%']);
  expect(percentShares([1 / 3, 1 / 3, 1 / 3])).toEqual(['34%', '33%', '33%']);
  expect(percentShares([0.999, 0.001, 0])).toEqual(['>99%', '<1%', '0%']);
});
