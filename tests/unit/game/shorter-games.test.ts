import { describe, expect, test } from 'vitest';
import { readRulesQuery, rulesQuery } from '$lib/formats/links/rules-link';
import { checkPaperRound, checkPaperTotal, fromPaper } from '$lib/game/from-paper';
import { newGame, rematchOf, sideOf } from '$lib/game/new-game';
import { replay } from '$lib/game/replay/replay';
import { turnLines } from '$lib/game/replay/state';
import { awardsOf } from '$lib/reports/awards';
import { endingsOf } from '$lib/reports/changes/endings';
import { countedGames } from '$lib/reports/copies';
import { reasonsOf } from '$lib/reports/explanation';
import { bestBefore } from '$lib/reports/people/personal-best';
import { careersOf } from '$lib/reports/people/statistics';
import { standingsOf } from '$lib/reports/standings';
import { summaryOf } from '$lib/reports/summary';
import { sameRules } from '$lib/rules/keys';
import { runsWith } from '$lib/rules/possible';
import { PRESETS } from '$lib/rules/presets';
import { parseFaces } from '$lib/scoring/dice';
import { verdictOn } from '$lib/scoring/verdict';
import { readSignedFigure } from '$lib/words/figures';
import { resultText } from '$lib/words/game';
import { reasonText } from '$lib/words/record';
import { scoresheetTable } from '$lib/words/scoresheet';
import { stageText } from '$lib/words/stage';
import { previewed } from '../support/previewed';
import {
  NOW,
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
  tryTap,
  turns,
  typed,
  undone,
  up,
  value,
} from '../support/table';

const NOBODY = new Map();
const winners = (game) => replay(game).winners;
const stage = (game) => stageText(replay(game));
const join = (game, name) => change(game, { kind: 'join', player: name, name });
const careers = (...games) => careersOf(NOBODY, countedGames(games.map(summaryOf)));

describe('a number of rounds', () => {
  const rounds = (count, changes, letters = 'ABC') =>
    start('farkel', letters, { rounds: count, ...changes });

  test('counts the rounds, makes the last the final round, and ends after it', () => {
    const game = rounds(2);
    expect([stage(game), orderOfPlay(game, 9)]).toEqual(['Round 1 of 2', 'ABCABC']);
    const last = turns(game, '=500', '=900', 'F');
    expect(stage(last)).toBe('Final round');
    expect(standingsOf(replay(last)).map(({ needs }) => needs)).toEqual([450, 0, 950]);
    expect(winners(turns(last, 'F', 'F', '=950'))).toEqual(['C']);
    expect(stage(rounds(1))).toBe('Final round');
  });

  test.each([{ ending: 'atOnce' }, { ending: 'challenge' }, { exactFinish: true }])(
    'ignores the target under %o',
    (changes) => {
      const game = turns(rounds(2, changes), '=12000', '=13000');
      expect([totals(game), orderOfPlay(rule(game, 'C', 20_000), 9)]).toEqual([
        [12_000, 13_000, 0],
        'CABC',
      ]);
      expect(sameRules(rounds(2, changes).rules, rounds(2).rules)).toBe(true);
    },
  );

  test.each([
    ['shared', ['A', 'B']],
    ['firstThere', ['A']],
    ['playOff', null],
  ])('leaves a tie to the rule: %s', (ties, expected) => {
    const game = turns(rounds(1, { ties }), '=500', '=500', 'F');
    expect(winners(game)).toEqual(expected);
    if (!expected) expect(winners(turns(game, 'F', '=50'))).toEqual(['B']);
  });

  test('gives a late arrival only the rounds that are left', () => {
    expect(orderOfPlay(join(turns(rounds(3), 'F', 'F', 'F', 'F'), 'D'), 12)).toBe('BCDABCD');
    expect(orderOfPlay(join(turns(rounds(1), 'F'), 'D'), 12)).toBe('BCD');
  });

  test('comes to its final round when the last player of the one before leaves', () => {
    const game = leave(turns(rounds(2), 'F', 'F'), 'C');
    expect([stage(game), orderOfPlay(game, 9)]).toEqual(['Final round', 'AB']);
  });

  test('gives each team a turn a round', () => {
    const [a, b, c] = [...'ABC'].map((id) => ({ id, name: id }));
    const game = newGame({ ...rounds(2), players: [sideOf([a, c]), b] }, NOW);
    const lines = turnLines(replay(turns(game, 'F', 'F', 'F', '=50')));
    expect(lines.map(({ playedBy }) => playedBy.id).join('')).toBe('ABCB');
  });

  test('previews a correction that changes the winner, and reopens on Undo', () => {
    const game = turns(rounds(1), '=500', '=400', 'F');
    expect(previewed(game, { kind: 'correction', target: 1, taps: typed(600) })).toContain(
      'Result: A wins with 500 > B wins with 600',
    );
    expect(up(undone(game))).toBe('C');
  });

  test('can be set in mid-game, but not to fewer than have been played', () => {
    const game = turns(start('farkel', 'AB'), 'F', 'F', 'F');
    const shortened = (count) => attempt(game, { kind: 'rules', rules: rounds(count).rules });
    expect(shortened(1).refusal).toEqual({ code: 'roundsPlayed', round: 2 });
    expect(orderOfPlay(value(shortened(2)), 9)).toBe('B');
  });

  test.each(['rounds:0', 'rounds:101', 'rounds:ten', 'bankDice:0', 'bankDice:5'])(
    'refuses %s',
    (text) => {
      expect(readRulesQuery(new URLSearchParams({ with: text })).ok).toBe(false);
    },
  );

  test('travels in an address', () => {
    const { rules } = rounds(7, { bankDice: 2 });
    expect(rulesQuery(rules)).toMatchObject({ rules: 'farkel', with: 'rounds:7,bankDice:2' });
    const query = new URLSearchParams({ rules: 'ten-rounds', with: 'rounds:none' });
    expect(value(readRulesQuery(query)).rounds).toBeNull();
  });
});

describe('banking only with few dice left', () => {
  const game = start('farkel', 'AB', { bankDice: 2 });

  test.each([
    ['666234', 'diceLeft'],
    ['15', 'diceLeft'],
    ['666123', undefined],
    ['6661', undefined],
    ['666234 5', undefined],
    ['123456', undefined],
    ['=100', undefined],
  ])('after %s the answer to Bank is %s', (entered, code) => {
    expect(tryTap(taps(game, entered), 'B').refusal?.code).toBe(code);
  });

  test('lets a blank free throw and an exact finish be banked', () => {
    const free = start('joey-bernie', 'AB', { bankDice: 1 });
    expect(totals(taps(free, '123456 223346 B'))).toEqual([1500, 0]);
    const exact = start('farkel', 'AB', { bankDice: 1, exactFinish: true, target: 600 });
    expect(totals(taps(exact, '666234 B'))).toEqual([600, 0]);
  });

  test('is known to the referee', () => {
    const mustRoll = (faces) => verdictOn(game.rules, parseFaces(faces)).mustRoll;
    expect(['666234', '666123', '123', '1234'].map(mustRoll)).toEqual([true, false, false, true]);
  });
});

describe('stopping early', () => {
  const midRound = turns(start('farkel', 'ABC'), '=500', '=300', '=200', '=100');
  const called = change(midRound, { kind: 'finishRound' });

  test('says who would play on, and who is a turn short', () => {
    expect(endingsOf(midRound)).toMatchObject({
      toPlay: ['B', 'C'],
      turnShort: ['B', 'C'],
      result: { names: ['A'] },
      fairest: 'finishRound',
    });
    expect(endingsOf(taps(turns(midRound, 'F', 'F'), '15')).fairest).toBe('finishRound');
    expect(endingsOf(turns(midRound, 'F', 'F'))).toMatchObject({
      toPlay: ['A', 'B', 'C'],
      turnShort: [],
      fairest: 'end',
    });
    expect(endingsOf(turns(start('boxed', 'ABC'), 'F', '=10000'))).toMatchObject({
      toPlay: null,
      turnShort: ['C', 'A'],
    });
  });

  test('finishing the round makes it the final one, even if someone then reaches the target', () => {
    expect([stage(called), orderOfPlay(called, 9)]).toEqual(['Final round', 'BC']);
    expect(winners(turns(called, '=10000', 'F'))).toEqual(['B']);
    expect(orderOfPlay(rule(called, 'A', -600), 9)).toBe('BC');
    expect(attempt(called, { kind: 'finishRound' }).refusal).toEqual({ code: 'lastRound' });
  });

  test('finishing the round keeps the dice in play, and works in a reopened game', () => {
    expect(change(taps(midRound, '15'), { kind: 'finishRound' }).draft.taps).toBe('1 5');
    const ended = turns(start('boxed', 'ABC'), 'F', '=10000', 'F', 'F');
    const reopened = correct(ended, 1, typed(500));
    const game = change(reopened, { kind: 'finishRound' });
    expect(orderOfPlay(game, 9)).toBe('BC');
  });

  test.each(['finishRound', 'end', 'abandon'])('Undo and Reverse take back %s', (kind) => {
    const stopped = change(taps(midRound, '15'), { kind });
    for (const game of [undone(stopped), reverse(stopped, 4)])
      expect([stage(game), game.draft.taps, orderOfPlay(game, 6)]).toEqual([
        'Round 2',
        '1 5',
        'BCABCA',
      ]);
  });

  test('an abandoned game has no winner or awards, and counts for nobody', () => {
    const game = change(midRound, { kind: 'abandon' });
    expect([winners(game), resultText(replay(game)), awardsOf(replay(game))]).toEqual([
      [],
      'Game abandoned',
      [],
    ]);
    expect(careers(game)).toEqual([]);
    expect(careers(change(midRound, { kind: 'end' }))[0]).toMatchObject({ games: 1, wins: 1 });
  });
});

describe('one player', () => {
  const alone = (changes, ...played) => turns(start('farkel', 'A', changes), ...played);

  test('plays to the target, with no final round and no win', () => {
    const game = alone({}, '=9000', 'F', '=1000');
    expect(replay(game)).toMatchObject({ up: null, final: null, winners: [] });
    expect(resultText(replay(game))).toBe('A scored 10,000 in 3 turns');
    expect(summaryOf(game).soloScore).toEqual({ code: 'turns', value: 3 });
  });

  test('plays for the rounds', () => {
    expect(stage(alone({ rounds: 2 }, '=500'))).toBe('Round 2 of 2');
    expect(summaryOf(alone({ rounds: 2 }, '=500', '=50')).soloScore).toEqual({
      code: 'total',
      value: 550,
    });
  });

  test('has a best for each rule set, apart from games and wins', () => {
    const games = [
      alone({}, 'F', '=10000'),
      alone({}, 'F', 'F', '=10000'),
      change(alone({}, '=500'), { kind: 'end' }),
      alone({ rounds: 1 }, '=300'),
      alone({ rounds: 1 }, '=800'),
    ];
    const [career] = careers(...games);
    expect(career).toMatchObject({ games: 0, wins: 0, points: 0 });
    expect([...career.alone.values()].map(({ games, best }) => [games, best.value])).toEqual([
      [2, 2],
      [2, 800],
    ]);
    const summaries = games.map(summaryOf);
    expect(bestBefore(NOBODY, summaries, summaries[0])).toEqual({ code: 'turns', value: 3 });
  });

  test('sets no best from a head start', () => {
    const game = newGame({ ...alone({}), players: [{ id: 'A', name: 'A', headStart: 9000 }] }, NOW);
    expect(summaryOf(turns(game, '=1000')).soloScore).toBeUndefined();
  });

  test('has an ordinary game once somebody joins, and is alone again if that is reversed', () => {
    const joined = join(alone({}, '=500'), 'B');
    expect(winners(turns(joined, '=9500', 'F', 'F'))).toEqual(['A']);
    expect(replay(reverse(joined, 1)).players).toHaveLength(1);
  });
});

describe('from paper', () => {
  const scores = [
    { total: 3450, isIn: true, streak: 0 },
    { total: -1000, isIn: false, streak: 2 },
    { total: 0, isIn: false, streak: 0 },
  ];
  const carried = (changes, sheet) =>
    fromPaper(start('joey-bernie', 'ABC', changes), { scores, round: 6, up: 1, ...sheet });
  const game = carried();

  test('carries on with the totals, the round, the turn, the streaks and who is in', () => {
    expect([totals(game), stage(game), up(game)]).toEqual([[3450, -1000, 0], 'Round 6', 'B']);
    expect(tryTap(taps(game, '=400'), 'B').refusal.code).toBe('belowOpening');
    const later = turns(game, 'F', 'F', '=400');
    expect([totals(later), stage(later)]).toEqual([[3850, -2000, 0], 'Round 7']);
    expect(reasonsOf(turnLines(replay(later))[0]).map(reasonText)).toContain(
      'With those on paper, that made 3 farkles in a row, which costs 1,000.',
    );
  });

  test('knows who has had their turn in the round', () => {
    expect(orderOfPlay(carried({ rounds: 7 }), 9)).toBe('BCABC');
    expect(stage(carried({ rounds: 6 }))).toBe('Final round');
    expect(endingsOf(game).turnShort).toEqual(['B', 'C']);
  });

  test('shows on the sheet, counts in no averages, and is forgotten by a rematch', () => {
    const over = change(turns(game, '=500', 'F', '=400'), { kind: 'end' });
    expect(scoresheetTable(over)[1]).toEqual(['On paper', '', 3450, '', -1000, '', 0, '']);
    expect([...careers(over)[0].byRules.values()]).toMatchObject([{ turns: 1, banked: 400 }]);
    const again = newGame(rematchOf(over), NOW);
    expect([totals(again), stage(again)]).toEqual([[0, 0, 0], 'Round 1']);
  });

  test.each([
    ['-1000', -1000],
    ['−1,000', -1000],
    [' – 1.000 ', -1000],
    ['+3 450', 3450],
    ['--50', NaN],
  ])('reads %j as %d', (text, total) => {
    expect(readSignedFigure(text)).toBe(total);
  });

  test('refuses what no sheet could hold', () => {
    const problems = [NaN, 125, 10_000, -150_000].map(
      (total) => checkPaperTotal(game.rules, total).code,
    );
    expect(problems).toEqual(['noPoints', 'notMultiple', 'paperTooHigh', 'overLimit']);
    expect(checkPaperTotal(PRESETS['ten-rounds'], 12_000)).toBeNull();
    for (const round of [0, 11, NaN])
      expect(checkPaperRound(PRESETS['ten-rounds'], round)).toEqual({ code: 'badRound', most: 10 });
  });
});

test.each([
  [
    'ten-rounds',
    { 111_234: 1000, 444_423: 800, 444_442: 1600, 123_456: 1500, 223_344: 750, 222_333: 500 },
  ],
  ['five-dice', { 11_123: 1000, 44_442: 400, 11_111: 1200, 12_345: 1500, 23_456: 50 }],
  ['zehntausend', { 444_423: 800, 222_222: 1600, 123_456: 1500, 223_344: 1500, 222_233: 400 }],
])('%s scores as its rules say', (preset, worth) => {
  for (const [faces, points] of Object.entries(worth))
    expect(verdictOn(PRESETS[preset], parseFaces(faces)).keeps[0].points, faces).toBe(points);
});

test('with five dice the runs stand in for the straight, unless they have values of their own', () => {
  const five = { ...PRESETS.farkel, ...runsWith(PRESETS.farkel, 5) };
  expect(five).toMatchObject({ lowRun: 1000, highRun: 1000 });
  expect(runsWith(five, 6)).toEqual({ lowRun: null, highRun: null });
  expect(runsWith(PRESETS.tavern, 5)).toEqual({ lowRun: 500, highRun: 750 });
});
