import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { coachGame } from '$lib/advice/review/coach';
import { currentTurn } from '$lib/game/draft';
import { isWonAlready } from '$lib/game/replay/ending';
import { replay } from '$lib/game/replay/replay';
import { turnLines } from '$lib/game/replay/state';
import { standingsOf } from '$lib/reports/standings';
import { ENDINGS } from '$lib/rules/rules';
import { stageText } from '$lib/words/stage';
import { SEEDED } from '../support/arbitraries';
import {
  asStored,
  attempt,
  change,
  correct,
  leave,
  orderOfPlay,
  reverse,
  rule,
  start,
  taps,
  totals,
  typed,
  undone,
  up,
} from '../support/table';

const play = (changes, text, letters = 'ABC') => taps(start('farkel', letters, changes), text);
const needs = (game) =>
  standingsOf(replay(game)).map(({ needs, onlyTies, cannotWin }) =>
    cannotWin ? 'cannot' : onlyTies ? `${needs} ties` : needs,
  );

describe('a ruling that leaves nobody at the target', () => {
  test.each([
    ['others', '=10000 B', 'BCABCA'],
    ['others', '=10000 B F', 'CABCAB'],
    ['others', '=10000 B F F', 'ABCABC'],
    ['everyone', '=10000 B F F F', 'BCABCA'],
    ['finishRound', '=10000 B F', 'CABCAB'],
    ['atOnce', '=10000 B', 'BCABCA'],
    ['challenge', '=10000 B F', 'CABCAB'],
  ])('under "%s" after %s calls the final round off', (ending, text, order) => {
    const game = rule(play({ ending }, text), 'A', -2000);
    expect(replay(game)).toMatchObject({ final: null, winners: null });
    expect(orderOfPlay(game, 6)).toBe(order);
  });

  test('gives the same order of play as the correction would', () => {
    const games = fc.record({
      ending: fc.constantFrom(...ENDINGS),
      before: fc.nat(7),
      after: fc.nat(4),
    });
    const property = fc.property(games, ({ ending, before, after }) => {
      let game = play({ ending }, `${'F '.repeat(before)}=10000 B`, 'ABCD');
      for (let turn = 0; turn < after && up(game); turn++) game = taps(game, 'F');
      const ruled = rule(game, 'ABCD'[before % 4], -2000);
      const corrected = correct(game, before, typed(8000));
      expect(orderOfPlay(ruled, 9)).toBe(orderOfPlay(corrected, 9));
      expect(replay(ruled).round).toBe(replay(corrected).round);
    });
    fc.assert(property, SEEDED);
  });

  test('has a turn that the final round passed over made up, after the one in progress', () => {
    const opened = taps(rule(play({ ending: 'others' }, 'F'), 'B', 10_000), 'F');
    expect(orderOfPlay(rule(opened, 'B', -50), 6)).toBe('BABCAB');
    const midTurn = rule(taps(opened, '15'), 'B', -50);
    expect(currentTurn(midTurn).faces).toEqual([1, 5]);
    expect(orderOfPlay(midTurn, 6)).toBe('ABBCAB');
  });

  test('lets the target be reached anew, and can be undone or reversed', () => {
    const opened = play({ ending: 'others' }, '=10000 B');
    const off = rule(opened, 'A', -2000);
    expect(replay(taps(off, '=10000 B F F')).winners).toEqual(['B']);
    for (const back of [undone(off), reverse(off, 1)]) expect(orderOfPlay(back, 9)).toBe('BC');
  });

  test('is not one that leaves another player there, nor one after an early end', () => {
    const both = play({ ending: 'others' }, '=10000 B =10500 B');
    expect(orderOfPlay(rule(both, 'A', -2000), 9)).toBe('C');
    const ended = change(play({}, '=10000 B'), { kind: 'end' });
    expect(replay(rule(ended, 'A', -2000)).winners).toEqual(['A']);
  });

  test('leaves a stored game its winner', () => {
    const stored = asStored(rule(play({ ending: 'others' }, '=10000 B F F'), 'A', -2000));
    expect([replay(stored).winners, totals(stored)]).toEqual([['A'], [8000, 0, 0]]);
  });
});

describe('under an exact finish', () => {
  const exact = (text, changes = {}) => play({ exactFinish: true, target: 1000, ...changes }, text);

  test('a ruling may land on the target, but not pass it', () => {
    const game = exact('=800 B');
    const ruling = { kind: 'ruling', player: 'A', points: 250, note: 'Agreed' };
    expect(attempt(game, ruling).refusal).toEqual({ code: 'pastTarget', room: 200 });
    expect(orderOfPlay(rule(game, 'A', 200), 9)).toBe('BC');
  });

  test('a ruling that a correction would push past the target adds nothing', () => {
    const game = correct(rule(exact('=500 B'), 'A', 300), 0, typed(900));
    expect(totals(game)[0]).toBe(900);
    expect(replay(game).lines[1].isPastTarget).toBe(true);
  });

  test('whoever is on the target takes no further turn', () => {
    expect(orderOfPlay(exact('=1000 B'), 9)).toBe('BC');
    expect(orderOfPlay(rule(exact('=1000 B'), 'C', 1000), 9)).toBe('B');
    expect(orderOfPlay(rule(exact('15'), 'A', 1000), 9)).toBe('BC');
    expect(orderOfPlay(rule(exact('F', { ending: 'finishRound' }), 'C', 1000), 9)).toBe('B');
    expect(replay(exact('=1000 B =1000 B F')).winners).toEqual(['A', 'B']);
  });

  test('a stored game keeps its last turn, and a tie there is not called a win', () => {
    const [tied, alone] = ['=1000 B =1000 B F', '=1000 B F F'].map((text) => asStored(exact(text)));
    expect([up(tied), isWonAlready(replay(tied))]).toEqual(['A', false]);
    expect([up(alone), isWonAlready(replay(alone))]).toEqual(['A', true]);
  });

  test('a stored ruling past the target keeps its points, and nobody is told they can win', () => {
    const { entries, ...game } = asStored(rule(exact('F', { ending: 'others' }), 'A', 1000));
    const stored = { ...game, entries: entries.with(1, { ...entries[1], points: 1500 }) };
    expect(totals(stored)[0]).toBe(1500);
    expect(needs(stored)).toEqual([null, 'cannot', 'cannot']);
  });

  test.each([
    ['shared', [null, '700 ties', '1000 ties']],
    ['firstThere', [null, 'cannot', 'cannot']],
  ])('with ties "%s" the needs are %j', (ties, expected) => {
    expect(needs(exact('F =300 B F =1000 B', { ties }))).toEqual(expected);
  });
});

test('no need is shown that is more than a turn can score', () => {
  const game = rule(play({ target: 100_000, ending: 'others' }, '=100000 B'), 'B', -500);
  expect(needs(game)).toEqual([null, 'cannot', '100000 ties']);
});

describe('a ruling in mid-turn that opens the final round', () => {
  const ruled = (ending) => rule(play({ ending }, '15'), 'B', 10_000);

  test('does not make that turn a last turn', () => {
    const game = ruled('others');
    expect(standingsOf(replay(game), 150)[0]).toMatchObject({ stage: 'waiting', needs: null });
    expect(stageText(replay(game))).toBe('Final round next');
    const banked = taps(game, 'B F');
    expect(turnLines(replay(banked)).map((line) => line.inFinalRound)).toEqual([false, true]);
    expect(standingsOf(replay(banked))[0]).toMatchObject({ stage: 'up', needs: 9900 });
  });

  test('still says what is needed where the player has no other turn', () => {
    expect(needs(ruled('finishRound'))[0]).toBe(10_050);
  });
});

test.each([
  ['an early end', (game) => change(game, { kind: 'end' })],
  ['a departure', (game) => leave(taps(game, '=10000 B F'), 'C')],
])('the chances in a review end with the winner after %s', (_, finish) => {
  const game = finish(play({ ending: 'others' }, '=500 B =450 B F'));
  expect(replay(game).winners).toEqual(['A']);
  expect(coachGame(game, 'win').swings.at(-1).after).toEqual({ A: 1, B: 0, C: 0 });
});
