import fc from 'fast-check';
import { expect, test } from 'vitest';
import { advise } from '$lib/advice/advise';
import { FullPlan } from '$lib/advice/turn/full-plan';
import { pointsWorth } from '$lib/advice/turn/points';
import { termsOf } from '$lib/advice/turn/terms';
import { Tally } from '$lib/game/replay/tally';
import { applyTap, readTurn } from '$lib/game/turn/apply-tap';
import { playOf } from '$lib/game/turn/play';
import { afterKeep, takenOver } from '$lib/game/turn/position';
import { roomOf } from '$lib/rules/rules';
import { positionsOf } from '$lib/scoring/dice';
import { SEEDED, anyBasicRules, anyRules } from '../support/arbitraries';
import { value } from '../support/table';
import { at, estimate, finalRound, house, player, question, seeded } from './table';

const mixes = fc.sample(anyRules, { ...SEEDED, numRuns: 14 });

/** One turn through the engine, with seeded dice and every choice left to the advice. */
function advisedTurn(rules, standing, offer, random) {
  const tally = new Tally('A', [{ id: 'A', name: 'A' }], 0, { headStart: standing.total });
  const conditions = { rules, isIn: true, room: roomOf(rules, standing.total), lastBank: offer };
  const worth = pointsWorth(rules, termsOf(rules, standing));
  let turn = readTurn(conditions, offer ? [{ kind: 'takeOver', dice: offer.dice }] : []);
  const tap = (each) => (turn = value(applyTap(conditions, turn, each)));
  const expected = worth.roll(turn.before);
  const best = (position) => Math.max(worth.bank(position) ?? -Infinity, worth.roll(position));
  while (!turn.outcome) {
    for (let left = turn.before.dice; left > 0; left--)
      tap({ kind: 'face', face: 1 + Math.floor(random() * 6) });
    if (turn.outcome) break;
    const after = (keep) => afterKeep(rules, turn.before, keep);
    const [keep] = turn.keeps.toSorted((a, b) => best(after(b)) - best(after(a)));
    const position = keep ? after(keep) : turn.before;
    if (keep && keep !== turn.keeps[0])
      tap({ kind: 'keep', positions: positionsOf(turn.faces, keep.faces) });
    if (worth.bank(position) === best(position) || position.points === conditions.room)
      tap({ kind: 'bank' });
    else if (keep) tap({ kind: 'roll' });
  }
  const play = playOf(turn, [], () => 0);
  return {
    expected,
    change: tally.judge(rules, play, { seq: 0, round: 1, counts: true, lastBank: offer }).change,
  };
}

test.each(mixes.map((rules, seed) => [seed, rules]))(
  'turns under mix %i average what the advice says',
  (seed, rules) => {
    const random = seeded(seed + 1);
    const standing = player(rules.target > 500 ? 500 : 50);
    const offer =
      rules.piggyback === 'none' || seed % 2 ? null : { points: 300, dice: 1 + (seed % 5) };
    const turns = Array.from({ length: 2000 }, () => advisedTurn(rules, standing, offer, random));
    const { mean, margin } = estimate(turns.map(({ change }) => change));
    expect(Math.abs(mean - turns[0].expected)).toBeLessThan(margin);
  },
);

test('the full plan agrees with the quick one wherever both apply', () => {
  fc.assert(
    fc.property(anyBasicRules, fc.boolean(), (rules, isIn) => {
      const terms = termsOf(rules, player(0, { isIn, streak: 1 }));
      const [full, quick] = [new FullPlan(rules, terms), pointsWorth(rules, terms)];
      for (const position of [at(0, rules.dice), at(300, 3), at(1000, 1)])
        expect(full.roll(position)).toBeCloseTo(quick.roll(position), 4);
    }),
    { ...SEEDED, numRuns: 12 },
  );
});

test('it takes over a large bank, and leaves a small one', () => {
  const rules = house({ piggyback: 'anyone' });
  const takes = (points, dice) => {
    const advice = advise(
      question(rules, [player(1000), player(1000)], { offers: [takenOver(rules, points, dice)] }),
    );
    return advice.offers[0].roll > advice.options[0].roll;
  };
  expect([takes(350, 1), takes(2000, 2), takes(350, 5)]).toEqual([false, true, true]);
});

test('under an exact finish it never banks a total that cannot be finished from', () => {
  const rules = house({
    exactFinish: true,
    singleFive: 100,
    turnMinimum: null,
    straight: null,
    threePairs: 750,
  });
  const bankOf = (points) =>
    advise(question(rules, [player(9000), player(0)], { options: [at(points, 1)] })).options[0]
      .bank;
  expect([bankOf(900), bankOf(950), bankOf(1000)]).toEqual([900, null, 1000]);
});

test.each([{ confirm: true }, { piggyback: 'anyone' }, { ending: 'challenge' }])(
  'under %o a final round gives no chances',
  (changes) => {
    const advice = advise(finalRound(house(changes), [player(10_000), player(9000)], [1]));
    expect(advice).toMatchObject({ aim: 'points', shares: null });
  },
);
