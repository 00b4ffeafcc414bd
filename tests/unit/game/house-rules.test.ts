import { describe, expect, test } from 'vitest';
import { advise } from '$lib/advice/advise';
import { questionOf } from '$lib/advice/game-question';
import { currentTurn } from '$lib/game/draft';
import { dealingOrder, newGame, rematchOf, sidesOf, undealt } from '$lib/game/new-game';
import { replay } from '$lib/game/replay/replay';
import { conditionsOf, lostItsBank, turnLines, whoPlayed } from '$lib/game/replay/state';
import { parseTaps } from '$lib/game/turn/taps';
import { viewOf } from '$lib/game/turn/view';
import { changeSeqs } from '$lib/reports/changes/trail';
import { reasonsOf } from '$lib/reports/explanation';
import { careersOf } from '$lib/reports/people/statistics';
import { summaryOf } from '$lib/reports/summary';
import { withoutImpossible } from '$lib/rules/possible';
import { PRESETS } from '$lib/rules/presets';
import { ruleProblems } from '$lib/rules/validation';
import { aboutRules } from '$lib/words/rule-summary';
import {
  FARKLE,
  NOW,
  change,
  correct,
  orderOfPlay,
  rule,
  start,
  taps,
  totals,
  tryTap,
  typed,
  undone,
} from '../support/table';

const play = (changes, text, letters = 'AB', preset = 'farkel') =>
  taps(start(preset, letters, changes), text);
const refusal = (game, text) => tryTap(game, text).refusal?.code;
const view = (game) => viewOf(conditionsOf(replay(game)), currentTurn(game));
const verdicts = (game) => turnLines(replay(game)).map(({ countsAs }) => countsAs);

describe('piggybacking', () => {
  const ANYONE = { piggyback: 'anyone' };
  const BANKED = '666523 B';

  test('offers the bank and the dice left, and the first player keeps their points', () => {
    const game = play(ANYONE, BANKED);
    expect(view(game).offer).toEqual({ points: 650, dice: 2 });
    expect(totals(taps(game, 'T2 13 B'))).toEqual([650, 750]);
  });

  test('chains round the table', () => {
    expect(totals(play(ANYONE, `${BANKED} T2 13 B T1 5 B`, 'ABC'))).toEqual([650, 750, 800]);
  });

  test('must throw and score before it banks', () => {
    expect(refusal(play(ANYONE, `${BANKED} T2`), 'B')).toBe('mustScore');
  });

  test.each([
    ['off', {}, BANKED],
    ['after a farkle', ANYONE, 'F'],
    ['once a fresh throw is begun', ANYONE, `${BANKED} 1`],
    ['to a player who is not in', { piggyback: 'onceIn', openingScore: 500 }, BANKED],
    [
      'where it would reach an exact finish',
      { ...ANYONE, exactFinish: true, target: 1000 },
      '=100 B =500 B =500 B',
    ],
  ])('is not offered %s', (_, rules, text) => {
    expect(refusal(play(rules, text), 'T2')).toBe('noOffer');
  });

  test('counts toward the opening score', () => {
    expect(totals(play({ ...ANYONE, openingScore: 500 }, `${BANKED} T2 53 B`))).toEqual([650, 700]);
  });

  test('after hot dice takes all the dice, and that throw is not free', () => {
    const game = play({ ...ANYONE, hotDice: 'freeThrow' }, '123456 B');
    expect(view(game).offer.dice).toBe(6);
    expect(verdicts(taps(game, 'T6 223466'))).toEqual(['bank', 'farkle']);
  });

  test('inherits no alike group', () => {
    expect(verdicts(play({ ...ANYONE, extendAlike: true }, `${BANKED} T2 63`)).at(-1)).toBe(
      'farkle',
    );
  });

  test('adds typed points to a typed bank', () => {
    const game = play(ANYONE, '=650 B');
    expect(view(game).offer).toEqual({ points: 650, dice: null });
    expect(totals(taps(game, 'T3 =300 B'))).toEqual([650, 950]);
  });

  test.each([
    ['T2 23', -200],
    ['T2 F', -200],
    ['T2 13 R 2', 0],
    ['223466', -500],
  ])('after %s its penalty leaves %i', (text, total) => {
    const rules = { ...ANYONE, piggybackPenalty: 200, blankPenalty: 500 };
    expect(totals(play(rules, `${BANKED} ${text}`))[1]).toBe(total);
  });

  test('that is under way keeps its own points when the bank is corrected away', () => {
    expect(view(correct(play(ANYONE, `${BANKED} T2 15 R 444236`), 0, FARKLE)).points).toBe(550);
  });

  test('with nothing thrown is offered afresh when the bank changes', () => {
    const game = correct(play(ANYONE, `${BANKED} T2`), 0, parseTaps('6 6 6 2 2 3 B'));
    expect(view(game).offer).toEqual({ points: 600, dice: 3 });
  });

  test('offers no more dice than new rules have', () => {
    const game = play(ANYONE, '123456 B');
    const rules = withoutImpossible({ ...game.rules, dice: 5 });
    expect(view(change(game, { kind: 'rules', rules })).offer.dice).toBe(5);
  });

  test('costs no penalty once points are typed', () => {
    expect(totals(play({ ...ANYONE, piggybackPenalty: 500 }, '=650 B T3 =300 F'))).toEqual([
      650, 0,
    ]);
  });

  test('follows a correction of the bank, and is flagged where that is no bank', () => {
    const game = play(ANYONE, `${BANKED} T2 13 B`);
    expect(totals(correct(game, 0, typed(400)))).toEqual([400, 500]);
    const lost = correct(game, 0, FARKLE);
    expect(totals(lost)).toEqual([0, 100]);
    expect(turnLines(replay(lost)).map(lostItsBank)).toEqual([false, true]);
  });

  test('is flagged where the corrected bank leaves another number of dice', () => {
    const game = play(ANYONE, '222346 B T3 134 B');
    const reasons = (taps) => reasonsOf(turnLines(replay(correct(game, 0, parseTaps(taps))))[1]);
    expect(reasons('2 2 2 1 5 6 B')).toContainEqual({ code: 'otherDice', left: 1 });
    expect(reasons('3 3 3 2 4 6 B').map(({ code }) => code)).toEqual(['tookOver', 'banked']);
  });
});

describe('an exact finish', () => {
  const needing = (points, changes = {}) =>
    play({ exactFinish: true, target: 2000, ...changes }, `=${2000 - points} B F`);

  test('allows only the keeps that fit', () => {
    const game = taps(needing(200), '666152');
    expect(currentTurn(game).keeps.map(({ points }) => points)).toEqual([150, 100, 50]);
  });

  test('makes a bust of a throw with none, which leaves a streak as it was', () => {
    const game = taps(needing(200, { streak: { length: 3, penalty: 500 } }), 'F F 666234');
    expect(verdicts(game).at(-1)).toBe('bust');
    expect(replay(game).players[0]).toMatchObject({ total: 1800, streak: 1 });
  });

  test('leaves kept dice alone when the room changes in mid-turn', () => {
    const game = taps(needing(200), '666523 R 1');
    const roomier = correct(game, 0, typed(800));
    expect([view(game).points, view(roomier).points]).toEqual([150, 150]);
    expect(undone(roomier).draft).toEqual(game.draft);
    const tighter = rule(taps(needing(1000), '666523 R 1'), 'A', 500);
    expect(refusal(tighter, 'R')).toBe('overTarget');
  });

  test('flags a bust that a correction would have spared', () => {
    const game = correct(taps(needing(200), '666234'), 0, typed(800));
    expect(reasonsOf(turnLines(replay(game))[2])).toEqual([{ code: 'outdatedBust' }]);
  });

  test('makes a bust of a typed total that goes over', () => {
    expect(verdicts(taps(needing(200), '=250 B')).at(-1)).toBe('bust');
  });

  test.each([{ turnMinimum: 350 }, { confirm: true }])('can be landed on despite %o', (changes) => {
    expect(totals(taps(needing(200, changes), '222346 B'))[0]).toBe(2000);
  });
});

test.each([
  ['ones', '111111', ['B']],
  ['ones', '333333', null],
  ['alike', '333333', ['B']],
  ['alike', '123346 R 11111', null],
  ['none', '111111', null],
])('an instant win for %s: %s is won by %o', (instantWin, text, winners) => {
  expect(replay(play({ instantWin }, `=9000 B ${text}`)).winners).toEqual(winners);
});

describe('a challenge', () => {
  const opened = play({ ending: 'challenge', target: 1000 }, '=1000 B', 'ABC');

  test.each([
    ['', 'BC'],
    ['=1000 B', 'C'],
    ['=1050 B', 'CA'],
    ['=1050 B F =100 B', 'BC'],
  ])('after "%s" goes on with %s', (text, order) => {
    expect(orderOfPlay(text ? taps(opened, text) : opened, 9)).toBe(order);
  });

  test('promises no win to the last challenger', () => {
    const game = taps(opened, 'F 111523');
    const advice = advise(questionOf(replay(game), view(game)));
    expect(advice.options[advice.best].survives).toBeNull();
  });

  test('can be taken by a ruling', () => {
    expect(orderOfPlay(rule(taps(opened, 'F'), 'B', 1500), 9)).toBe('CA');
  });
});

test.each([
  ['666234', 'mustConfirm'],
  ['152346 K01', undefined],
  ['666234 R 523', undefined],
  ['=600', undefined],
])('where combinations are confirmed, banking %s meets %s', (text, code) => {
  expect(refusal(play({ confirm: true }, text), 'B')).toBe(code);
});

test('a blank free throw confirms a combination', () => {
  expect(totals(play({ confirm: true }, '123456 R 223466 B', 'AB', 'joey-bernie'))[0]).toBe(1500);
});

test.each([
  ['444236 R 423', 1000],
  ['444236 R 423 R 42', 2000],
  ['444236 R 523 R 42', 1050],
  ['111236 R 123', 1100],
  ['444236 R 444', 3000],
])('adding to a triple, %s is worth %i', (text, points) => {
  expect(view(play({ extendAlike: true }, text, 'AB', 'joey-bernie')).points).toBe(points);
});

test('hot dice end an alike group', () => {
  expect(verdicts(play({ extendAlike: true }, '444111 R 422366'))).toEqual(['farkle']);
});

describe('the last die', () => {
  const last = play({ lastDieTries: 3 }, '666152 R');

  test.each([
    ['2', []],
    ['23', []],
    ['234', ['farkle']],
    ['2 F', ['farkle']],
    ['235 B', ['bank']],
  ])('after %s leaves %o', (text, expected) => {
    expect(verdicts(taps(last, text))).toEqual(expected);
  });

  test('allows no bank between its tries', () => {
    expect(refusal(taps(last, '2'), 'B')).toBe('mustRetry');
  });
});

test.each([
  ['223466', -300],
  ['F', 0],
  ['F X', -300],
  ['123346 R 22346', 0],
])('with a first-throw penalty, %s leaves %i', (text, total) => {
  expect(totals(play({ blankPenalty: 300 }, text))[0]).toBe(total);
});

test('Undo takes back "first throw" alone', () => {
  const game = undone(play({ blankPenalty: 300 }, 'F X'));
  expect([totals(game), verdicts(game)]).toEqual([[0, 0], ['farkle']]);
});

test.each([
  [4200, 0],
  [-300, -300],
])('a streak that wipes takes %i to %i', (before, after) => {
  const game = rule(
    start('farkel', 'AB', { streak: { length: 2, penalty: 500 }, streakWipes: true }),
    'A',
    before,
  );
  expect(totals(taps(game, 'F F F'))[0]).toBe(after);
});

describe('teams and head starts', () => {
  function seated(letters, teams, headStarts = [], rules = {}) {
    const seats = [...letters].map((name) => ({ id: name, name }));
    const players = sidesOf(seats, seats[0], teams, headStarts);
    return newGame(
      { rules: { ...PRESETS.boxed, ...rules }, players, starter: 'A', advice: 'on' },
      NOW,
    );
  }
  const playedBy = (game) =>
    turnLines(replay(game))
      .map((line) => line.playedBy.id)
      .join('');

  test('uneven teams still alternate', () => {
    expect(playedBy(taps(seated('ABCDE', 2), 'F F F F F F F F'))).toBe('ABCDEBAD');
  });

  test('a team shares its total, opening score and streak', () => {
    const game = seated('ABCD', 2, [], { streak: { length: 2, penalty: 100 } });
    expect(totals(taps(game, '=500 B F =50 B F'))).toEqual([550, -100]);
  });

  test('turns go to the person, and the win to the team', () => {
    const game = taps(seated('ABCD', 2, [], { target: 1000 }), '=500 B F =500 B F');
    expect(playedBy(game)).toBe('ABCD');
    const careers = careersOf(new Map(), [summaryOf(game)]);
    expect(careers.map(({ player, wins }) => `${player.name} ${wins}`).sort()).toEqual([
      'A 1',
      'B 0',
      'C 1',
      'D 0',
    ]);
  });

  test('a head start puts a player in, and a rematch remembers it and the teams', () => {
    const game = taps(seated('ABCD', 2, [0, 2000]), 'F =50 B');
    expect(totals(game)).toEqual([0, 2050]);
    const again = newGame(rematchOf(game), NOW);
    expect(totals(again)).toEqual([0, 2000]);
    expect(playedBy(taps(again, 'F F F F'))).toBe('BCDA');
    expect(undealt(dealingOrder(rematchOf(again))).map(({ id }) => id)).toEqual([...'CDAB']);
  });

  test('a partner who has left keeps their name on their turns', () => {
    const game = change(taps(seated('ABCD', 2), 'F F F'), {
      kind: 'lineUp',
      player: 'A',
      members: [{ id: 'A', name: 'A' }],
    });
    const state = replay(game);
    expect(turnLines(state).map((line) => whoPlayed(state, line))).toEqual([...'ABC']);
  });
});

test.each([
  [{ exactFinish: true, ending: 'challenge' }, 'exactFinish'],
  [{ exactFinish: true, ties: 'playOff' }, 'exactFinish'],
  [{ piggybackPenalty: 100 }, 'piggybackPenalty'],
  [{ streakWipes: true }, 'streakWipes'],
])('%o makes no sense, which is said at %s', (changes, field) => {
  expect(Object.keys(ruleProblems({ ...PRESETS.farkel, ...changes }))).toEqual([field]);
});

test('a summary names what was removed', () => {
  expect(aboutRules({ ...PRESETS['joey-bernie'], straight: null })).toBe(
    'Joey & Bernie’s rules, but: nothing for straight 1–6',
  );
});

test('“First throw?” and its Undo are no changes to the record, but undoing the farkle is', () => {
  const paid = play({ blankPenalty: 500 }, 'F X');
  for (const game of [paid, undone(paid)]) {
    expect(changeSeqs(game)).toEqual([]);
    expect(turnLines(replay(game))[0].takenBack).toEqual([]);
  }
  expect(changeSeqs(undone(undone(paid)))).toHaveLength(1);
});
