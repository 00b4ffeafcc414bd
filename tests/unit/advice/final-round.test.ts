import { describe, expect, test } from 'vitest';
import { advise } from '$lib/advice/advise';
import { sharesBefore } from '$lib/advice/final-round/final-round';
import { alikeTable } from '$lib/rules/alike';
import { PRESETS } from '$lib/rules/presets';
import { HOT_DICE_RULES, TIE_RULES } from '$lib/rules/rules';
import cases from '../../cases/final-round.json';
import { plainShares, plainThrows } from './plain';
import { LARGEST, at, finalRound, house, player, question, randomRules } from './table';

const JOEY = PRESETS['joey-bernie'];
const sum = (shares) => shares.reduce((total, share) => total + share, 0);
const sharesOf = (...round) => advise(finalRound(...round)).shares;

function expectShares(actual, expected, tolerance) {
  expect(sum(actual)).toBeCloseTo(1, 8);
  expect(actual).toHaveLength(expected.length);
  actual.forEach((share, seat) => expect(Math.abs(share - expected[seat])).toBeLessThan(tolerance));
}

test.each(cases.cases)('$rules: $waiting against $lead', ({ rules, lead, waiting, ...right }) => {
  const players = [...waiting, lead ?? 0].map((total) => player(total));
  const shares = sharesOf(PRESETS[rules], players, [...waiting.keys()]);
  expectShares(shares, [...right.waitingShares, right.leaderShare ?? 0], 1e-4);
});

describe('against a plain recursion', () => {
  // Small scores make long turns so rare that the recursion may end them at 2,500 points.
  const small = house({
    dice: 5,
    singleOne: 50,
    alike: alikeTable([200, 100, 100, 100, 150, 150], 'none'),
    turnMinimum: 100,
    openingScore: 250,
    streak: { length: 2, penalty: 200 },
    target: 500,
  });
  const throws = plainThrows(small);
  const rounds = {
    'the others get a turn': [
      [player(500), player(400, { streak: 1 }), player(350), player(300, { isIn: false })],
      [1, 2, 3],
    ],
    'everyone gets a turn, and a penalty can unseat the leader': [
      [player(600, { streak: 1 }), player(400, { since: 2 }), player(400, { since: 1 })],
      [1, 2, 0],
    ],
    'the round is finished, with a level player still to come': [
      [player(500, { since: 2 }), player(500, { since: 3 }), player(300), player(500)],
      [2, 3],
    ],
    'totals are near zero or below it': [
      [player(50), player(-100, { isIn: false }), player(100, { streak: 1 })],
      [1, 2],
    ],
  };

  describe.each(Object.entries(rounds).map((round, index) => [...round, index]))(
    '%s',
    (_, [players, order], index) => {
      test.each(TIE_RULES)('ties: %s', (ties) => {
        const hotDice = HOT_DICE_RULES[(index + TIE_RULES.indexOf(ties)) % 3];
        const rules = { ...small, ties, hotDice, stopAtZero: ties === 'shared' };
        const expected = plainShares(rules, players, order, 2500, throws);
        expectShares(sharesOf(rules, players, order), expected, 1e-4);
      });

      test('with a limit on the dice left to bank', () => {
        const rules = { ...small, bankDice: 1 + index, hotDice: HOT_DICE_RULES[index % 3] };
        const expected = plainShares(rules, players, order, 2500, throws);
        expectShares(sharesOf(rules, players, order), expected, 1e-4);
      });
    },
  );
});

test.each([1, 2, 3, 4, 5, 6])('seed %i: a turn comes out the same before it is played', (seed) => {
  const rules = randomRules(seed);
  const players = [player(10_000), player(1500 * seed, { streak: 1 }), player(9500)];
  expectShares(sharesBefore(rules, players, [1, 2]), sharesOf(rules, players, [1, 2]), 2e-5);
});

describe('advice for the win', () => {
  const optionsOf = (players, order, options) =>
    advise(finalRound(JOEY, players, order, { options })).options;

  test('a losing total is never banked, even where a later player holds the lead', () => {
    for (const order of [[1], [1, 0]]) {
      const [advice] = optionsOf([player(10_000), player(5000)], order, [at(4950, 1)]);
      expect(advice).toMatchObject({ action: 'roll', bank: 0 });
    }
  });

  test('just past the leader is far enough only when no one is left to play', () => {
    const players = [player(10_000), player(9500), player(9900)];
    expect(optionsOf(players, [1], [at(550, 4)])[0]).toMatchObject({ action: 'bank', bank: 1 });
    expect(optionsOf(players, [1, 2], [at(550, 4)])[0].action).toBe('roll');
  });

  test('the shares are those of the selected option', () => {
    const options = [at(1000, 2), at(100, 5)];
    const ask = (selected) =>
      advise(finalRound(JOEY, [player(10_000), player(9500)], [1], { options, selected }));
    expect(ask(0).shares).toEqual([0, 1]);
    expect(ask(1)).toMatchObject({ aim: 'win', best: 0 });
    expect(ask(1).shares[1]).toBeCloseTo(ask(1).options[1].roll, 12);
  });

  test('a share is 0 or 1 only when that is certain', () => {
    const stingy = house({
      dice: 5,
      singleOne: 50,
      alike: alikeTable(Array(6).fill(null), 'none'),
    });
    for (const rules of [JOEY, stingy]) {
      for (const share of sharesOf(rules, [player(99_000), player(0), player(0)], [1, 2])) {
        expect(share).toBeGreaterThan(0);
        expect(share).toBeLessThan(1);
      }
    }
    expect(sharesOf(JOEY, [player(100_050), player(0), player(0)], [1, 2])).toEqual([1, 0, 0]);
  });

  test('where six dice cannot farkle, and with the largest values, it answers or declines', () => {
    const players = Array.from({ length: 5 }, (_, seat) => player(100_000 - 50 * seat));
    expect(sum(sharesOf(PRESETS.zilch, players, [1, 2, 3, 4]))).toBeCloseTo(1, 8);
    expect(sum(sharesOf(LARGEST, players, [3, 4]))).toBeCloseTo(1, 8);
    expect(advise(finalRound(LARGEST, players, [1, 2, 3, 4]))).toBeNull();
  });
});

describe('banking the target', () => {
  const options = [at(1200, 2), at(1100, 5), at(400, 5)];
  const players = [player(9000), player(9100)];

  test('gives the chance that the total survives', () => {
    const advice = advise(question(JOEY, players, { options }));
    expect(advice.options[0].survives).toBeCloseTo(0.7361, 4);
    expect(advice.options[1].survives).toBeLessThan(0.7361);
    expect(advice.options[2].survives).toBeNull();
  });

  test('counts the extra turn where everyone gets one', () => {
    const advice = advise(question(PRESETS.farkel, players, { options, waiting: [1, 0] }));
    const shares = sharesOf(PRESETS.farkel, [player(10_200), player(9100)], [1, 0]);
    expect(advice.options[0].survives).toBeCloseTo(shares[0], 4);
  });

  test.each(['atOnce', 'finishRound'])('is the advice where it wins at once: %s', (ending) => {
    const options = [at(950, 6), at(1000, 5)];
    const advice = advise(question(house({ ending }), players, { options, waiting: [] }));
    expect(advice.best).toBe(1);
    expect(advice.options[1]).toMatchObject({ action: 'bank', survives: 1 });
  });
});
