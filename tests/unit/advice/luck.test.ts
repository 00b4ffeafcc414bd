import { expect, test } from 'vitest';
import { advise } from '$lib/advice/advise';
import { weighTurn } from '$lib/advice/review/luck';
import { mayBank } from '$lib/advice/turn/grid';
import { PRESETS } from '$lib/rules/presets';
import { bankThreshold } from '$lib/rules/rules';
import { parseFaces } from '$lib/scoring/dice';
import { estimate, player, question, randomRules, turnPlayer } from './table';

const JOEY = PRESETS['joey-bernie'];
const SAFE = { isIn: true, penalty: 0 };
const weigh = (throws, banked) =>
  weighTurn(
    JOEY,
    SAFE,
    throws.map((each) => each.split(':').map(parseFaces)).map(([faces, keep]) => ({ faces, keep })),
    banked,
  );

test.each([1, 2, 3, 4, 5, 6])('seed %i: expectation + luck − choices is the result', (seed) => {
  const rules = randomRules(seed);
  const stakes = { isIn: seed > 3, penalty: (seed % 2) * 500 };
  const play = turnPlayer(rules, seed, (options, random) => {
    const index = Math.floor(random() * options.length);
    const allowed = mayBank(options[index], bankThreshold(rules, stakes.isIn));
    return { index, banks: allowed && random() < 0.4 };
  });
  for (const { throws, banked, points } of Array.from({ length: 200 }, play)) {
    const { expectation, luck, choices } = weighTurn(rules, stakes, throws, banked);
    expect(expectation + luck - choices).toBeCloseTo(banked ? points : -stakes.penalty, 4);
    expect(choices).toBeGreaterThanOrEqual(0);
  }
});

test('best play gives nothing up and averages no luck', () => {
  const play = turnPlayer(JOEY, 7, (options) => {
    const advice = advise(question(JOEY, [player(-100_000), player(0)], { options }));
    return { index: advice.best, banks: advice.options[advice.best].action === 'bank' };
  });
  const weights = Array.from({ length: 6000 }, play).map(({ throws, banked }) =>
    weighTurn(JOEY, SAFE, throws, banked),
  );
  expect(weights.filter(({ choices }) => choices > 0)).toEqual([]);
  const { mean, margin } = estimate(weights.map(({ luck }) => luck));
  expect(Math.abs(mean)).toBeLessThan(margin);
});

test('charges a poor keep, an early bank and a rash throw', () => {
  expect(weigh(['152346:15', ':'], false).choices).toBeGreaterThan(1000);
  expect(weigh(['123456:123456'], true).choices).toBeGreaterThan(100);
  expect(weigh(['122346:1', '66662:6666', ':'], false).choices).toBeGreaterThan(100);
});

test('a blank free throw is bad luck, but loses nothing', () => {
  const { expectation, luck, choices } = weigh(['123456:123456', ':'], true);
  expect(expectation + luck - choices).toBeCloseTo(1500, 6);
  expect(luck).toBeLessThan(weigh(['123456:123456'], true).luck);
});
