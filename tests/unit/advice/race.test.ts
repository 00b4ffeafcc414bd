import { describe, expect, test } from 'vitest';
import { advise, adviseUntil } from '$lib/advice/advise';
import { questionOf } from '$lib/advice/game-question';
import { currentTurn } from '$lib/game/draft';
import { newGame, sideOf } from '$lib/game/new-game';
import { replay } from '$lib/game/replay/replay';
import { conditionsOf } from '$lib/game/replay/state';
import { viewOf } from '$lib/game/turn/view';
import { PRESETS } from '$lib/rules/presets';
import { tellingApart } from '$lib/words/chances';
import DUELS from '../../cases/duel.json';
import { NOW, leave, rule, start, taps } from '../support/table';
import { calibration, gamePlayer, headToHead, jumpOf, racing } from './races';
import { LARGEST, at, estimate, finalRound, house, player, randomRules } from './table';

const { boxed: BOXED, tavern: TAVERN, 'joey-bernie': JOEY } = PRESETS;
const SLOW = { tags: 'slow' };
const table = (...totals) => totals.map((total) => player(total));
const sum = (figures) => figures.reduce((total, each) => total + each, 0);
const adviceIn = (game) =>
  advise(questionOf(replay(game), viewOf(conditionsOf(replay(game)), currentTurn(game))));

describe('a race of two', () => {
  test.each(DUELS.cases)(
    '$rules at $totals is within half a point',
    ({ rules, totals, streaks, share }) => {
      const players = totals.map((total, seat) => player(total, { streak: streaks[seat] }));
      const { shares } = advise(racing(PRESETS[rules], players));
      expect(Math.abs(shares[0] - share)).toBeLessThan(0.005);
      expect(sum(shares)).toBeCloseTo(1, 9);
    },
  );

  test('counts an opening score that is still to be made, and a streak', () => {
    const share = (own) => advise(racing(JOEY, [player(0, own), player(0)])).shares[0];
    expect(share({ isIn: false })).toBeLessThan(share({}) - 0.001);
    expect(share({ streak: 1 })).toBeLessThan(share({}) - 0.002);
    expect(share({ streak: 2 })).toBeLessThan(share({ streak: 1 }) - 0.005);
  });

  test('tells totals apart however far below zero they are', () => {
    const rules = house({ target: 2000 });
    const shares = [-1000, -3000, -4000].map(
      (total) => advise(racing(rules, table(total, 0))).shares[0],
    );
    expect(shares[1]).toBeLessThan(shares[0] - 0.05);
    expect(shares[2]).toBeLessThan(shares[1] - 0.01);
  });
});

describe('playing to win', () => {
  const wayOf = ({ options, best, why }) => [options[best].action, why];

  test.each([
    [[5000, 9900], at(400, 3), 'roll', 'farBehind'],
    [[9700, 9950], at(450, 3), 'roll', 'tooEasyToPass'],
    [[7000, 1000], at(350, 3), 'bank', 'ahead'],
    [[9000, 3000], at(1000, 5), 'bank', 'finishes'],
    [[2000, 2000], at(1000, 2), 'bank', null],
    [[2000, 2000], at(100, 5), 'roll', null],
  ])('at %j with %j is to %s (%s)', (totals, position, action, why) => {
    const ask = (aim) => advise(racing(BOXED, table(...totals), { aim, options: [position] }));
    expect(wayOf(ask('win'))).toEqual([action, why]);
    expect(wayOf(ask('points'))[0] === action).toBe(why === null);
  });

  test('leaves the points of rolling on, and the chances, as they are under either aim', () => {
    const asked = { options: [at(250, 3), at(100, 5)] };
    const [win, points] = ['win', 'points'].map((aim) =>
      advise(racing(BOXED, table(5000, 9900, 300), { aim, ...asked })),
    );
    expect(win.options.map((each) => each.points)).toEqual(points.options.map((each) => each.roll));
    expect(win.shares).toEqual(points.shares);
  });

  test('still gives sense where the game is as good as won or lost', () => {
    const action = (totals, position) =>
      wayOf(advise(racing(BOXED, table(...totals), { options: [position] })))[0];
    expect(action([9000, 0, 0], at(50, 5))).toBe('roll');
    expect(action([0, ...Array(7).fill(9950)], at(500, 2))).toBe('roll');
  });

  test('wins more games than playing for points', SLOW, () => {
    const { mean, margin } = estimate(headToHead(TAVERN, ['win', 'points'], 40, 1));
    expect(mean).toBeGreaterThan(margin / 2);
  });
});

describe('a race of more', () => {
  test('gives shares that add up, follow the totals, and favour going first', () => {
    const { shares } = advise(racing(BOXED, table(3000, 3000, 6000, 500, 3000)));
    expect(sum(shares)).toBeCloseTo(1, 9);
    expect([...shares.keys()].sort((a, b) => shares[b] - shares[a])).toEqual([2, 0, 1, 4, 3]);
  });

  test.each([
    ['others', [9500, 9900, 9800, 9950, 7000]],
    ['others', [9900, 6000, 8000]],
    ['everyone', [9500, 9900, 9000, 8500]],
    ['finishRound', [9500, 9900, 9000]],
  ])('does not jump when the final round begins: %s, %j', (ending, totals) => {
    const rules = { ...BOXED, ending };
    const asked = racing(rules, table(...totals), { options: [at(700, 1)], typed: true });
    const players = asked.players.with(0, player(totals[0] + 700));
    const exact = advise(finalRound(rules, players, asked.waiting)).shares;
    advise(asked).shares.forEach((share, seat) =>
      expect(Math.abs(share - exact[seat])).toBeLessThan(0.015),
    );
  });

  test.each([
    [1, 2, 'finishRound', 'shared'],
    [2, 2, 'everyone', 'firstThere'],
    [3, 3, 'others', 'firstThere'],
    [4, 3, 'finishRound', 'shared'],
    [5, 4, 'atOnce', 'shared'],
  ])(
    'comes true under random rules %i with %i players (%s, %s)',
    SLOW,
    (seed, count, ending, ties) => {
      const rules = {
        ...randomRules(seed),
        target: 2000,
        ending,
        ties,
        stopAtZero: seed % 2 === 0,
      };
      const play = gamePlayer(rules, seed);
      const games = Array.from({ length: 6 }, () => play(Array(count).fill('win')));
      expect(Math.max(...games.map(jumpOf))).toBeLessThan(count === 2 ? 0.001 : 0.02);
      for (const { count, steadied } of calibration(games)) {
        if (count > 0) expect(Math.abs(steadied.off)).toBeLessThan(0.02 + 2 * steadied.error);
      }
    },
  );

  test('is borne out by who really wins', SLOW, () => {
    const play = gamePlayer({ ...TAVERN, target: 1500 }, 9);
    const games = Array.from({ length: 150 }, () => play(['win', 'win', 'win']));
    for (const { counted } of calibration(games)) {
      expect(Math.abs(counted.off)).toBeLessThan(3.5 * counted.error);
    }
  });
});

describe('at a real table', () => {
  test('one who has left has no chance, and the two who stay have an exact one', () => {
    const game = taps(start('tavern', 'ABC'), '=2000 B =3000 B =2000 B');
    const [first, left, third] = adviceIn(leave(game, 'B')).shares;
    expect([left, first + third]).toEqual([0, expect.closeTo(1, 9)]);
    expect(first).toBeCloseTo(0.5796, 2);
  });

  test('teams with head starts are a race of their totals', () => {
    const team = (names) =>
      sideOf(
        [...names].map((name) => ({ id: name, name })),
        2000,
      );
    const players = [team('AC'), team('BD')];
    const game = newGame({ rules: TAVERN, players, starter: players[0].id, advice: 'on' }, NOW);
    expect(adviceIn(game).shares[0]).toBeCloseTo(0.5796, 2);
  });

  test('a ruling counts for one who is not yet in', () => {
    const share = (game) => adviceIn(game).shares[1];
    expect(share(rule(start('boxed', 'AB'), 'B', 3000))).toBeGreaterThan(
      share(start('boxed', 'AB')) + 0.15,
    );
  });

  test.each([
    { piggyback: 'anyone' },
    { exactFinish: true },
    { ending: 'challenge' },
    { streakWipes: true },
    { target: 100_000 },
    LARGEST,
  ])('there is no chance to give, and advice is for points, under %#', (changes) => {
    expect(adviceIn(start('joey-bernie', 'AB', changes))).toMatchObject({
      aim: 'points',
      shares: null,
    });
  });
});

describe('a long solve', () => {
  const afterSteps = (steps) => () => steps-- <= 0;

  test.each([
    ['a race', racing({ ...TAVERN, target: 3500 }, table(0, 0, 0))],
    ['a final round', finalRound(TAVERN, table(4100, 3950, 3850), [1, 2])],
  ])('of %s gives advice for points meanwhile, and goes on where it was left', (_, asked) => {
    const first = adviseUntil(asked, afterSteps(0));
    expect(first).toMatchObject({ aim: 'points', shares: null, isInterim: true });
    expect(first.options[0].points).toBeGreaterThan(400);
    let advice = first;
    for (let slice = 0; advice.isInterim && slice < 100; slice++)
      advice = adviseUntil(asked, afterSteps(30));
    expect(advice.aim).toBe('win');
    expect(adviseUntil(asked, afterSteps(0))).toEqual(advice);
  });
});

test.each([
  [0.31, 0.28, '31%', '28%'],
  [0.312, 0.309, '31.2%', '30.9%'],
  [0.004, 0.002, '0.4%', '0.2%'],
  [0.0008, 0.00002, '0.08%', '<0.01%'],
  [0.9991, 0.9953, '>99.9%', '99.5%'],
  [0.5, 0.5, '50%', '50%'],
])('chances of %d and %d are told apart as %s and %s', (one, other, ...texts) => {
  expect([one, other].map((chance) => tellingApart(one, other)(chance))).toEqual(texts);
});
