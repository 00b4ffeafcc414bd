import { expect, test } from 'vitest';
import { advise } from '$lib/advice/advise';
import { questionOf } from '$lib/advice/game-question';
import { coachGame } from '$lib/advice/review/coach';
import { bankTable } from '$lib/advice/turn/bank-table';
import { currentTurn } from '$lib/game/draft';
import { replay } from '$lib/game/replay/replay';
import { conditionsOf } from '$lib/game/replay/state';
import { viewOf } from '$lib/game/turn/view';
import { PRESETS } from '$lib/rules/presets';
import { simulate } from '../support/simulate';
import { change, start, taps, turns } from '../support/table';
import { plainPoints } from './plain';
import { gamePlayer, steadiedWin } from './races';
import { estimate, finalRound, house, player, question, turnPlayer } from './table';

const adviceIn = (game) =>
  advise(questionOf(replay(game), viewOf(conditionsOf(replay(game)), currentTurn(game))));

test.each([
  ['ten-rounds', {}],
  ['five-dice', {}],
  ['zehntausend', {}],
  ['joey-bernie', { bankDice: 2 }],
  ['five-dice', { bankDice: 1, hotDice: 'mustRoll' }],
])('a turn of %s with %o averages what a plain recursion says', (preset, changes) => {
  const rules = { ...PRESETS[preset], ...changes };
  const [{ roll }] = advise(question(rules, [player(0), player(0)])).options;
  expect(roll).toBeCloseTo(plainPoints(rules, player(0)), 6);
});

test('a bank with too many dice left is never advised, on the pad or on the rule card', () => {
  const { options } = adviceIn(taps(start('boxed', 'AB', { bankDice: 2, rounds: 5 }), '666123'));
  expect(options.map(({ bank }) => bank)).toEqual([700, null, null]);
  const rows = bankTable({ ...PRESETS.farkel, bankDice: 2 });
  expect(rows.filter(({ bankAt }) => bankAt === null).map(({ dice }) => dice)).toEqual([3, 4, 5]);
});

test('before the last round the advice is for points, however near a target would be', () => {
  const game = taps(turns(start('farkel', 'AB', { rounds: 3 }), '=9900', '=500'), '123346');
  expect(adviceIn(game)).toMatchObject({
    aim: 'points',
    shares: null,
    options: [{ action: 'roll', survives: null }],
  });
});

test.each([
  ['the last of the rounds', { rounds: 2, exactFinish: true }, (game) => game],
  [
    'a round that was called',
    { ending: 'challenge' },
    (game) => change(game, { kind: 'finishRound' }),
  ],
])('%s has the exact chances of a final round', (_, changes, call) => {
  const game = call(turns(start('farkel', 'ABC', changes), '=900', '=500', '=700', '=100'));
  const players = [1000, 500, 700].map((total) => player(total));
  expect(adviceIn(game).shares).toEqual(advise(finalRound(PRESETS.farkel, players, [1, 2])).shares);
});

test('a last round that is played as advised is won as often as the chances say', () => {
  const rules = { ...PRESETS['ten-rounds'], bankDice: 3 };
  const before = [player(4000), player(4300), player(3800)];
  let asked;
  const playTurn = turnPlayer(rules, 7, (options) => {
    const advice = advise({ ...asked, options });
    return { index: advice.best, banks: advice.options[advice.best].action === 'bank' };
  });
  const wins = Array.from({ length: 300 }, () => {
    let players = before;
    for (const seat of [1, 2]) {
      asked = finalRound(rules, players, [1, 2].slice(seat - 1));
      players = players.with(seat, player(players[seat].total + playTurn().points));
    }
    const top = Math.max(...players.map(({ total }) => total));
    return +(players[2].total === top) / players.filter(({ total }) => total === top).length;
  });
  const { mean, margin } = estimate(wins);
  expect(Math.abs(mean - advise(finalRound(rules, before, [1, 2])).shares[2])).toBeLessThan(margin);
});

test('a race with a limit on the dice left to bank is won as often as its chances say', () => {
  const play = gamePlayer(house({ target: 2000, streak: null, bankDice: 2 }), 3);
  const games = Array.from({ length: 40 }, () => play(['win', 'win'], { toTheEnd: false }));
  const { mean, margin } = estimate(games.map((game) => steadiedWin(game, 0)));
  expect(Math.abs(mean - games[0].turns[0].shares[0])).toBeLessThan(0.005 + margin);
});

test.each([
  ['rounds', { rules: PRESETS['ten-rounds'] }],
  ['one player', { names: ['Ann'], rules: PRESETS['five-dice'] }],
])('a game of %s is reviewed by points, with no chart of chances', (_, table) => {
  const { swings, players } = coachGame(simulate(table), 'win');
  expect(swings).toBeNull();
  expect(players[0].choices).toBeGreaterThan(0);
  expect(players[0].sums).not.toBeNull();
});
