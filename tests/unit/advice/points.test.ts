import { describe, expect, test } from 'vitest';
import { advise } from '$lib/advice/advise';
import { bankTable } from '$lib/advice/turn/bank-table';
import { scoredThrows } from '$lib/advice/turn/throws';
import { alikeTable, triples } from '$lib/rules/alike';
import { PRESETS } from '$lib/rules/presets';
import { PATTERNS, TURN_LIMIT, penaltyAtRisk } from '$lib/rules/rules';
import cases from '../../cases/advice.json';
import { plainPoints, plainThrows } from './plain';
import { LARGEST, at, estimate, house, player, question, randomRules, turnPlayer } from './table';

const JOEY = PRESETS['joey-bernie'];
const ask = (rules, who, options = [at(0, rules.dice)], selected = 0) =>
  advise(question(rules, [who, player(0)], { options, selected }));
const expectation = (rules, who = player(0)) => ask(rules, who).options[0].roll;
// So far from the target that no turn reaches it.
const newcomer = (more) => player(-TURN_LIMIT, more);

test.each(cases.cases)('$rules, in: $onBoard, streak $streak', (each) => {
  const rules = PRESETS[each.rules];
  const who = newcomer({ isIn: each.onBoard, streak: each.streak });
  expect(expectation(rules, who)).toBeCloseTo(each.expectedPoints, 4);
  const bankAt = [1, 2, 3, 4, 5, 6].map((dice) => {
    const options = Array.from({ length: 1999 }, (_, level) => at(50 * (level + 1), dice));
    return ask(rules, who, options).options.find(({ action }) => action === 'bank')?.bank ?? null;
  });
  expect(bankAt).toEqual(each.bankAt);
  if (each.onBoard && each.streak === 0) {
    expect(bankTable(rules).map((row) => row.bankAt)).toEqual(each.bankAt);
  }
});

test('agrees with two published figures', () => {
  expect(expectation(PRESETS.boxed)).toBeCloseTo(542.0632, 4);
  const plain = {
    ...PRESETS.farkel,
    ...Object.fromEntries(PATTERNS.map((pattern) => [pattern, null])),
    alike: alikeTable(triples(1000), 'none'),
  };
  expect(expectation(plain)).toBeCloseTo(446.5714, 4);
});

test('the bank table gives farkle chances, and never banks dice that must be rolled', () => {
  expect(bankTable(JOEY)[0]).toEqual({ dice: 1, farkleChance: 4 / 6, bankAt: 350 });
  expect(bankTable(JOEY)[5].farkleChance).toBe(1080 / 46_656);
  expect(bankTable(house({ dice: 5, hotDice: 'mustRoll' })).at(-1)).toMatchObject({
    dice: 5,
    bankAt: null,
  });
});

describe.each([1, 2, 3, 4, 5, 6])('house rules from seed %i', (seed) => {
  const rules = randomRules(seed);
  const who = newcomer({ isIn: seed > 3, streak: 1 });

  test('a simulation of the advised play agrees with the solved value', () => {
    const play = turnPlayer(rules, seed, (options) => {
      const advice = ask(rules, who, options);
      return { index: advice.best, banks: advice.options[advice.best].action === 'bank' };
    });
    const results = Array.from({ length: 4000 }, play);
    const { mean, margin } = estimate(
      results.map(({ banked, points }) => (banked ? points : -penaltyAtRisk(rules, who))),
    );
    expect(Math.abs(mean - expectation(rules, who))).toBeLessThan(margin);
  });

  test('so does a plain recursion', () => {
    expect(expectation(rules, who)).toBeCloseTo(plainPoints(rules, who), 6);
  });

  test('the throws offer what the legal keeps do', () => {
    const solver = Array(rules.dice + 1).fill(0);
    for (const { dice, ways, points } of scoredThrows(rules)) {
      points.forEach((most, index) => (solver[dice] += (ways / 6 ** dice) * most * (index + 1)));
    }
    plainThrows(rules).forEach((groups, dice) => {
      let sum = 0;
      for (const { keeps, chance } of groups) {
        const most = new Map(keeps.toReversed().map(([points, kept]) => [kept, points]));
        for (const [kept, points] of most) sum += chance * points * kept;
      }
      expect(solver[dice]).toBeCloseTo(sum, 6);
    });
  });
});

describe('advice for points', () => {
  test('the best keep need not score most, and the selected one wins a dead heat', () => {
    expect(ask(JOEY, player(0), [at(150, 4), at(100, 5), at(50, 5)]).best).toBe(1);
    expect(ask(JOEY, player(0), [at(2000, 1), at(2000, 2)], 1).best).toBe(1);
  });

  test('nothing is banked below a threshold, and a free throw is safe', () => {
    const options = [at(450, 1), at(3000, 6, { free: true })];
    const [short, free] = ask(JOEY, player(0, { isIn: false }), options).options;
    expect(short).toMatchObject({ action: 'roll', bank: null });
    expect(free).toMatchObject({ action: 'roll', bank: 3000, farkleChance: 0 });
  });

  test('hot dice that must be rolled are banked only at the limit', () => {
    const options = [50_000, TURN_LIMIT].map((points) => at(points, 6, { mustRoll: true }));
    const advice = ask(house({ hotDice: 'mustRoll' }), newcomer(), options);
    expect(advice.options.map(({ bank }) => bank)).toEqual([null, TURN_LIMIT]);
    expect(advice.options.map(({ action }) => action)).toEqual(['roll', 'bank']);
  });

  test('a penalty that stops at zero counts only for what it can take', () => {
    const rules = house({ stopAtZero: true });
    expect(expectation(rules, player(0, { streak: 2 }))).toBe(expectation(rules));
    expect(expectation(rules, player(300, { streak: 2 }))).toBeLessThan(expectation(rules));
  });

  test('the largest values stay within the limit', () => {
    expect(expectation(LARGEST)).toBeCloseTo(plainPoints(LARGEST, player(0)), 4);
    expect(expectation(LARGEST)).toBeLessThanOrEqual(TURN_LIMIT);
  });
});
