import { describe, expect, test } from 'vitest';
import { coachGame, coachTurn } from '$lib/advice/review/coach';
import { momentsOf, swingMoments } from '$lib/advice/review/moments';
import { reviewOf } from '$lib/advice/review/review';
import { replay } from '$lib/game/replay/replay';
import { courseOf } from '$lib/reports/course';
import { PRESETS } from '$lib/rules/presets';
import { betterText, costText, didText } from '$lib/words/coaching';
import { momentText } from '$lib/words/review';
import { simulate } from '../support/simulate';
import { FARKLE, correct, leave, start, taps, turns, typed } from '../support/table';

const weighed = (game) => reviewOf(replay(game), []).map((review) => review.weighed.length);
const told = (game) => {
  const state = replay(game);
  return momentsOf(state, courseOf(state)).map((moment) => momentText(state, moment));
};

describe('luck and choices', () => {
  test.each(Object.keys(PRESETS))('add up to each turn’s score under %s', (id) => {
    const turns = [1, 2, 3].flatMap((seed) =>
      reviewOf(replay(simulate({ seed, rules: PRESETS[id] })), []).flatMap(
        (review) => review.weighed,
      ),
    );
    expect(turns.length).toBeGreaterThan(30);
    for (const { expectation, luck, choices, line } of turns) {
      expect(expectation + luck - choices).toBeCloseTo(line.change, 3);
    }
  });

  test('count a one-tap farkle after known throws, and not after unknown ones', () => {
    expect(weighed(taps(start(), '123466 F 1 R F F'))).toEqual([1, 0, 0]);
    expect(weighed(taps(start('farkel', 'AB'), '123466 B F F'))).toEqual([2, 0]);
  });

  test('give no figure to a player who only ever tapped Farkle', () => {
    const [, tapper] = coachGame(taps(start('tavern', 'AB'), '123466 B F F F F F'), 'win').players;
    expect(tapper).toMatchObject({ turns: 3, weighed: 0, sums: null });
  });

  test('give no figure to a player who types totals, farkles and all', () => {
    const [typist, other] = reviewOf(
      replay(taps(start('farkel', 'AB'), '=500 B 123466 B F F F F')),
      [],
    );
    expect(typist).toMatchObject({ turns: 3, weighed: [], sums: null });
    expect(other.sums.luck).toBeLessThan(0);
  });

  test('do not hold turns after the end against a player, once a correction has shortened the game', () => {
    const long = taps(start('boxed', 'AB'), Array(10).fill('666234 B').join(' '));
    expect(reviewOf(replay(correct(long, 2, typed(10_000))), [])).toMatchObject([
      { turns: 2, lacksDice: false, sums: { luck: expect.any(Number) } },
      { turns: 2, lacksDice: false, sums: { luck: expect.any(Number) } },
    ]);
  });

  test('blame missing dice only where they would have given a figure', () => {
    const lacking = (game) =>
      reviewOf(replay(game), []).map(({ sums, lacksDice }) => [sums, lacksDice]);
    expect(lacking(taps(leave(start('boxed'), 'C'), '=10000 B 666234 B'))).toEqual([
      [null, true],
      [null, false],
    ]);
  });

  test('leave out the final round and voided turns', () => {
    const game = taps(start('boxed', 'AB', { target: 1000 }), '666234 B 223466 123466 B');
    expect(weighed(correct(game, 0, FARKLE))).toEqual([1, 1]);
    expect(weighed(taps(game, '223466 444466 B 223466'))).toEqual([3, 2]);
  });
});

describe('the course of a game', () => {
  const game = taps(start('joey-bernie', 'AB'), '=600 B =500 B F 444423 F F =1500 B F');
  const state = replay(game);

  test('marks farkles, penalties and lead changes', () => {
    const { points } = courseOf(state);
    expect(points.get('A').map(({ total, mark }) => [total, mark])).toEqual([
      [600, null],
      [600, 'farkle'],
      [600, 'farkle'],
      [-400, 'penalty'],
    ]);
    const leadChanges = [...points].flatMap(([player, own]) =>
      own.filter(({ tookLead }) => tookLead).map(({ round }) => [player, round]),
    );
    expect(leadChanges).toEqual([
      ['A', 1],
      ['B', 3],
    ]);
  });

  test('is told in a few moments, each turn once', () => {
    expect(told(game)).toEqual([
      'B had 1,000 on the table, and farkled.',
      'B took the lead with 1,500, and still has it.',
      'A farkled once too often, and paid 1,000.',
    ]);
  });

  test('tells a draw as a draw, and a lead only from when it was last taken', () => {
    const begun = start('boxed', 'AB', { target: 1000 });
    expect(told(taps(begun, '=1000 B =1000 B'))).toEqual([
      'A had the turn of the game: 1,000.',
      'B tied it at 1,000.',
    ]);
    expect(told(taps(begun, '=600 B =600 B =400 B F'))).toContain(
      'A took the lead with 400, and never lost it.',
    );
  });
});

test('rolling on from a total that cannot be finished from is no bad choice', () => {
  const rules = { exactFinish: true, target: 2000, singleFive: 100, threePairs: 750 };
  const game = taps(start('farkel', 'AB', rules), '=1200 B F 223344 R 223466');
  expect(reviewOf(replay(game), [])[0].weighed.map(({ choices }) => choices)).toEqual([0]);
});

describe('the chances through a game', () => {
  const game = taps(start('tavern', 'ABC'), '=300 B =2500 B F F F =400 B =3700 B');

  test('run from the first turn to the winner, and their largest swings decide it', () => {
    const state = replay(game);
    const { swings } = coachGame(game, 'win');
    expect(swings.map(({ before }) => before).slice(1)).toEqual(
      swings.map(({ after }) => after).slice(0, -1),
    );
    expect(swings.at(-1).after).toEqual({ A: 1, B: 0, C: 0 });
    const moments = swingMoments(state, courseOf(state), swings);
    expect(moments.map((moment) => momentText(state, moment))).toEqual(
      expect.arrayContaining(['B banked 2,500.', 'A banked 3,700.']),
    );
    expect(moments.at(-1).chance.before).toBeLessThan(0.2);
  });

  test('follow a correction from the turn that it corrects', () => {
    const unfinished = taps(start('tavern', 'AB'), '=300 B =500 B F');
    const asCorrected = coachGame(correct(unfinished, 0, typed(3000)), 'win').swings;
    expect(asCorrected).toEqual(
      coachGame(taps(start('tavern', 'AB'), '=3000 B =500 B F'), 'win').swings,
    );
  });

  test('are left out under rules that have none', () => {
    expect(
      coachGame(taps(start('tavern', 'AB', { confirm: true }), '=500 B'), 'win').swings,
    ).toBeNull();
  });
});

describe('the coach', () => {
  const worded = (slip) =>
    [didText(slip), betterText(slip), costText(slip)].join(' ').replace(/[\u2066-\u2069]/g, '');
  const first = (game, aim = 'win') => coachGame(game, aim).players[0];
  const farBehind = turns(start('boxed', 'AB'), '=5000', '=9900');

  test('names the dice, the choice, the better one and the gain', () => {
    const game = turns(start('tavern', 'AB'), '155236/155');
    expect(first(game).slips.map(worded)).toEqual([
      expect.stringMatching(
        /^Kept ⚀⚄⚄ and banked 200. Better: keep ⚀ and roll on. That wins \d+% of the time, instead of \d+%, and averages \d+ more.$/,
      ),
    ]);
    expect(first(game, 'points').slips.map(worded)[0]).toMatch(/That averages \d+ more.$/);
  });

  test('gives a turn by itself the same countsAs as in the whole game', () => {
    const game = simulate({ seed: 2, rules: PRESETS.tavern });
    const { slips } = first(game);
    expect(slips.length).toBeGreaterThan(1);
    for (const slip of slips) expect(coachTurn(game, 'win', slip.seq).slips).toContainEqual(slip);
  });

  test('judges by the race: banking 400 when far behind is a slip, and rolling on is not', () => {
    expect(first(turns(farBehind, '444236/444')).slips.map(worded)[0]).toContain(
      'Better: roll on with 3 dice, since you were so far behind.',
    );
    const rolled = turns(farBehind, '444236/444 234');
    for (const aim of ['win', 'points']) expect(first(rolled, aim).slips).toEqual([]);
    expect(first(turns(farBehind, '444236/444'), 'points').slips).toEqual([]);
  });

  test.each([{}, { confirm: true }])(
    'charges nothing for a bank that wins, under %j',
    (changes) => {
      const game = turns(start('tavern', 'AB', changes), '=3900', 'F', '122346/1');
      const { slips } = first(game);
      const { sums } = first(
        turns(start('tavern', 'AB', { ...changes, target: 500 }), '444236/444 155/155'),
      );
      expect(slips).toEqual([]);
      expect(sums.forWin).toBeGreaterThan(100);
      expect(sums.expectation + sums.luck - sums.choices - sums.forWin).toBeCloseTo(600, 3);
    },
  );

  test('judges banking, but not the keep, where only the scoring dice were entered', () => {
    const [slip] = first(taps(start('tavern', 'AB'), '1 B')).slips;
    expect(worded(slip)).toContain('Kept ⚀ and banked 100. Better: roll on with 5 dice.');
  });

  test('judges a take-over by points', () => {
    const game = turns(start('farkel', 'AB', { piggyback: 'anyone' }), 'F', '111236/111', 'F');
    expect(first(game).slips.map(worded)[0]).toMatch(
      /^Started over with all 6 dice. Better: take over 1,000 with 3 dice./,
    );
  });
});
