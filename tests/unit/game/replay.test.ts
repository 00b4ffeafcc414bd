import { describe, expect, test } from 'vitest';
import { currentTurn } from '$lib/game/draft';
import { replay } from '$lib/game/replay/replay';
import { standingsOf } from '$lib/reports/standings';
import { PRESETS } from '$lib/rules/presets';
import {
  FARKLE,
  attempt,
  change,
  correct,
  orderOfPlay,
  reverse,
  rule,
  start,
  taps,
  totals,
  turns,
  typed,
  undone,
  up,
} from '../support/table';

const table = (rules) => start('farkel', 'ABCD', { ending: 'others', ...rules });
const verdicts = (game) => replay(game).lines.map((line) => line.countsAs);

test.each([
  ['others', 'CDA', 'CDA', 'CDAC'],
  ['everyone', 'CDAB', 'CDAB', 'CDACB'],
  ['finishRound', 'CD', 'CD', 'CD'],
  ['atOnce', '', '', 'C'],
])('ending %s: who plays once B has the target', (ending, banked, ruled, ruledMidTurn) => {
  expect(orderOfPlay(turns(table({ ending }), 'F', '=10000'), 9)).toBe(banked);
  const before = turns(table({ ending }), 'F', 'F');
  expect(orderOfPlay(rule(before, 'B', 10_000), 9)).toBe(ruled);
  expect(orderOfPlay(rule(taps(before, '1'), 'B', 10_000), 9)).toBe(ruledMidTurn);
});

describe('ties', () => {
  const tied = (ties) => turns(table({ ties }), 'F', '=10000', 'F', 'F', '=10000');

  test('are shared, or go to the first there', () => {
    expect(replay(tied('shared')).winners).toEqual(['A', 'B']);
    expect(replay(tied('firstThere')).winners).toEqual(['B']);
  });

  test('are played off until one leads', () => {
    expect(orderOfPlay(tied('playOff'), 4)).toBe('BABA');
    expect(replay(turns(tied('playOff'), '=50', '=50', '=50', '=100')).winners).toEqual(['A']);
  });
});

test('totals can stop at zero', () => {
  const game = start('joey-bernie', 'AB', { stopAtZero: true });
  expect(totals(turns(game, '=600', 'F', 'F', 'F', 'F', 'F', 'F'))).toEqual([0, 0]);
});

test('needs include thresholds and count down', () => {
  const game = turns(start('joey-bernie', 'ABC'), '=9950', 'F', 'F', 'F', '=10000');
  const needs = (points) => standingsOf(replay(game), points).map((each) => each.needs);
  expect(needs(0)).toEqual([350, null, 10_050]);
  expect(needs(1000)).toEqual([350, null, 9050]);
});

describe('a correction', () => {
  test('voids a later bank that is now below the opening score', () => {
    const game = correct(turns(start('joey-bernie', 'AB'), '=500', 'F', '=350'), 0, FARKLE);
    expect(verdicts(game)).toEqual(['farkle', 'farkle', 'void']);
    expect(replay(game).players[0]).toMatchObject({ total: 0, isIn: false, streak: 1 });
  });

  test('keeps turns that now fall after the end, uncounted, and the turn in progress', () => {
    const before = taps(turns(start('boxed', 'AB'), '=500', '=500', '=500'), '15');
    const game = correct(before, 0, typed(10_000));
    expect([verdicts(game), replay(game).winners]).toEqual([['bank', 'bank', 'uncounted'], ['A']]);
    expect(currentTurn(reverse(game, 3)).faces).toEqual([1, 5]);
  });

  test('reopens a game that is no longer over', () => {
    expect(up(correct(turns(start('boxed', 'AB'), '=10000', 'F'), 0, typed(1000)))).toBe('A');
  });
});

test('a ruling neither ends a streak nor gets a player in', () => {
  const game = rule(turns(start('joey-bernie'), 'F'), 'A', 1000);
  expect(replay(game).players[0]).toMatchObject({ total: 1000, isIn: false, streak: 1 });
});

test('a turn taken back returns as the next turn, or in place of its replacement', () => {
  const back = undone(turns(table(), '111234/111'));
  expect([totals(reverse(back, 1))[0], up(reverse(back, 1))]).toEqual([1000, 'B']);
  const replaced = turns(back, '=50', '=200');
  expect([totals(reverse(replaced, 1)), up(reverse(replaced, 1))]).toEqual([
    [1000, 200, 0, 0],
    'C',
  ]);
});

describe('changes at the table, with C up', () => {
  const leave = (player) => ({ kind: 'leave', player });
  const back = (player) => ({ kind: 'return', player });
  const join = { kind: 'join', player: 'E', name: 'E' };
  const reseat = { kind: 'reseat', seats: [...'DCBA'] };

  test.each([
    ['a newcomer', [join], 'CDEABCDE', 'CDEA'],
    ['the player who is up leaves', [leave('C')], 'DABDABDA', 'DA'],
    ['a later player leaves and returns', [leave('D'), back('D')], 'CDABCDAB', 'CDA'],
    ['one who has played leaves and returns', [leave('B'), back('B')], 'CDABCDAB', 'CDA'],
    ['new seats', [reseat], 'CDADCBAD', 'CAD'],
    ['a new name', [{ kind: 'rename', player: 'C', name: 'Cy' }], 'CDABCDAB', 'CDA'],
    ['an early end', [{ kind: 'end' }], '', ''],
  ])('%s', (_, changes, usual, final) => {
    expect(orderOfPlay(changes.reduce(change, turns(table(), 'F', 'F')), 8)).toBe(usual);
    expect(orderOfPlay(changes.reduce(change, turns(table(), 'F', '=10000')), 8)).toBe(final);
  });

  test('the opener still plays last after new seats', () => {
    const game = change(turns(table({ ending: 'everyone' }), 'F', '=10000'), reseat);
    expect(orderOfPlay(game, 8)).toBe('CADB');
  });
});

test('a skipped turn leaves a streak as it is', () => {
  const game = taps(start('joey-bernie', 'AB'), 'F F S');
  expect([replay(game).players[0].streak, up(game)]).toEqual([1, 'B']);
});

test('new rules hold from then on, and only between turns before the final round', () => {
  const rules = { kind: 'rules', rules: PRESETS.boxed };
  const game = turns(change(turns(table(), '111234/111'), rules), '223344/223344');
  expect(totals(game)).toEqual([1000, 1500, 0, 0]);
  expect(attempt(taps(table(), '1'), rules).refusal.code).toBe('midTurn');
  expect(attempt(turns(table(), '=10000'), rules).refusal.code).toBe('finalRound');
  const tavern = { kind: 'rules', rules: PRESETS.tavern };
  expect(attempt(turns(table(), '=4000'), tavern).refusal.code).toBe('targetReached');
});
