import { describe, expect, test } from 'vitest';
import { advise } from '$lib/advice/advise';
import { questionOf } from '$lib/advice/game-question';
import { FORMAT_VERSION, restoreGame } from '$lib/formats/restore';
import { currentTurn } from '$lib/game/draft';
import { ENTRY_LIMIT } from '$lib/game/record/limit';
import { replay } from '$lib/game/replay/replay';
import { conditionsOf, turnLines } from '$lib/game/replay/state';
import { parseTaps } from '$lib/game/turn/taps';
import { viewOf } from '$lib/game/turn/view';
import { awardsOf } from '$lib/reports/awards';
import { previewOf } from '$lib/reports/changes/preview';
import { trailItem } from '$lib/reports/changes/trail';
import { reasonsOf } from '$lib/reports/explanation';
import { sheetOf } from '$lib/reports/sheet';
import { standingsOf } from '$lib/reports/standings';
import { PRESETS } from '$lib/rules/presets';
import { factText, reasonText } from '$lib/words/record';
import { previewed } from '../support/previewed';
import {
  attempt,
  change,
  comeBack,
  correct,
  leave,
  orderOfPlay,
  reverse,
  rule,
  start,
  taps,
  totals,
  tryTap,
  typed,
  undone,
  up,
  value,
} from '../support/table';

const faces = (game) => currentTurn(game).faces.join('');
const trail = (game) => Object.values(trailItem(game, game.entries.length - 1).facts).map(factText);

describe('undo takes back the latest action', () => {
  test('a ruling before the taps that came earlier', () => {
    const game = undone(rule(taps(start(), '15'), 'B', 500));
    expect([faces(game), totals(game)]).toEqual(['15', [0, 0, 0]]);
  });

  test('in order, through a turn that has ended since', () => {
    let game = taps(rule(taps(start(), '1'), 'B', 500), '5 B');
    const steps = [1, 2, 3, 4].map(() => {
      game = undone(game);
      return `${faces(game)}/${totals(game)[1]}`;
    });
    expect(steps).toEqual(['15/500', '1/500', '1/0', '/0']);
  });
});

describe('the trail gives the figures of the moment', () => {
  test('when a ruling is reversed', () => {
    const game = taps(rule(taps(start('farkel', 'AB'), '=1000 B F'), 'A', 500), '=3000 B');
    expect(trail(reverse(game, 2))).toEqual(['4,500', '4,000']);
  });

  test('when a correction that a later one overrides is reversed', () => {
    const game = correct(correct(taps(start(), '=600 B'), 0, typed(700)), 0, typed(900));
    expect(trail(reverse(game, 1))).toEqual(['banked 900', 'banked 900']);
  });
});

describe('a final round that no longer stands', () => {
  const ended = taps(rule(taps(start('boxed', 'ABCD'), 'F'), 'C', 10_000), 'F F F');

  test('leaves nobody a turn short, and the preview says so', () => {
    expect(previewed(ended, { kind: 'reversal', target: 1 })).toContain(
      'C: missed turns to make up first: 0 > 1',
    );
    const game = reverse(ended, 1);
    expect(orderOfPlay(game, 6)).toBe('CBCDAB');
    expect(sheetOf(replay(taps(game, 'F'))).rows[0].cells.map((cell) => cell.length)).toEqual([
      1, 1, 1, 1,
    ]);
  });

  test('gives back the turns of a play-off too', () => {
    const level = taps(start('boxed', 'ABC', { ties: 'playOff' }), '=10000 B =10000 B F F F F F');
    expect(orderOfPlay(correct(correct(level, 1, typed(500)), 0, typed(500)), 5)).toBe('CCABC');
  });
});

describe('a player who returns', () => {
  test.each([
    ['A', 'F', 'F F', 'ABCA'],
    ['B', 'F F', 'F F', 'BCAB'],
    ['C', 'F F F', 'F F', 'CABC'],
  ])('just as seat %s comes up plays at once', (player, before, between, order) => {
    const game = comeBack(taps(leave(taps(start(), before), player), between), player);
    expect(orderOfPlay(game, 4)).toBe(order);
    expect(turnLines(replay(taps(game, 'F'))).at(-1).round).toBe(2);
  });

  test('once the next player has begun waits for the next round', () => {
    const game = comeBack(taps(leave(taps(start(), 'F F'), 'B'), 'F F 1'), 'B');
    expect([faces(game), orderOfPlay(game, 3)]).toEqual(['1', 'CAB']);
  });

  test('under other rules starts their turn afresh', () => {
    const away = change(leave(taps(start(), '223344'), 'A'), {
      kind: 'rules',
      rules: PRESETS.tavern,
    });
    const game = comeBack(away, 'A');
    expect([up(game), faces(game), up(taps(game, 'F'))]).toEqual(['A', '', 'B']);
    expect(faces(undone(undone(undone(game))))).toBe('223344');
  });
});

test('digits that were typed and dropped begin no turn', () => {
  const game = taps(start('boxed'), '=5 C');
  expect(orderOfPlay(rule(game, 'C', 10_000), 9)).toBe('AB');
  expect(replay(change(game, { kind: 'rules', rules: PRESETS.zilch })).rules).toBe(PRESETS.zilch);
});

test('under Official Farkel, whoever a ruling takes to the target goes last', () => {
  expect(orderOfPlay(rule(start(), 'B', 10_000), 9)).toBe('ACB');
});

describe('once a correction has ended the game earlier', () => {
  const played = taps(rule(taps(start('boxed', 'AB'), '=500 B =9000 B'), 'B', 950), 'F');

  test('a ruling that was given in play no longer counts', () => {
    const intent = { kind: 'correction', target: 0, taps: typed(10_000) };
    expect(previewed(played, intent)).toContain(
      'Ruling for B, round 1: counts > after the end, not counted',
    );
    expect(totals(change(played, intent))).toEqual([10_000, 9000]);
  });

  test('a ruling given after the end does', () => {
    expect(replay(rule(correct(played, 0, typed(10_000)), 'B', 1500)).winners).toEqual(['B']);
  });

  test('the preview names the target that was reached', () => {
    const raised = change(played, { kind: 'rules', rules: { ...PRESETS.boxed, target: 20_000 } });
    expect(previewed(raised, { kind: 'correction', target: 0, taps: typed(10_000) })).toContain(
      'Final round: not started > A reached 10,000',
    );
  });
});

test('a departure that ends the game is known beforehand', () => {
  const game = taps(start('boxed'), '=10000 B F');
  expect(
    ['B', 'C'].map((player) => value(previewOf(game, { kind: 'leave', player })).endsGame),
  ).toEqual([false, true]);
});

test('nobody joins a play-off', () => {
  const game = taps(start('boxed', 'AB', { ties: 'playOff' }), '=10000 B =10000 B');
  expect(attempt(game, { kind: 'join', player: 'C', name: 'C' }).refusal.code).toBe('noTurnLeft');
});

test('a turn can be corrected to a skip', () => {
  const game = correct(taps(start('joey-bernie'), 'F'), 0, parseTaps('S'));
  expect(replay(game).players[0].streak).toBe(0);
});

test('a streak from before a change of rules is told at its real length', () => {
  const before = taps(start('farkel', 'AB'), 'F S F S F S F S');
  const game = taps(change(before, { kind: 'rules', rules: PRESETS['joey-bernie'] }), 'F');
  expect(
    reasonsOf(turnLines(replay(game)).at(-1))
      .map(reasonText)
      .at(-1),
  ).toBe(
    'The farkles in rounds 1, 2, 3, 4, and 5 made five in a row. Since the rules changed, three or more cost 1,000.',
  );
});

describe('advice', () => {
  const adviceOn = (game) =>
    advise(questionOf(replay(game), viewOf(conditionsOf(replay(game)), currentTurn(game))));

  test('banks a tie with a leader who has left, and cannot play off', () => {
    const game = taps(
      leave(taps(start('boxed', 'ABC', { ties: 'playOff' }), '=9400 B F =9400 B =600 B F'), 'A'),
      '666234',
    );
    expect(adviceOn(game)).toMatchObject({
      options: [{ action: 'bank', bank: 1 }],
      shares: [0, 0, 1],
    });
    expect(standingsOf(replay(game))[2].needs).toBe(600);
    expect(replay(taps(game, 'B')).winners).toEqual(['C']);
  });

  test('is for points in a turn that a ruling has followed with another', () => {
    expect(adviceOn(rule(taps(start('boxed'), '15'), 'B', 10_000))).toMatchObject({
      aim: 'points',
      shares: null,
    });
  });

  test('gives a typed total that leads the chances of banking it', () => {
    const game = taps(start('boxed'), '=9000 B =9000 B =9000 B =1000 B');
    expect(adviceOn(taps(game, '=1500')).shares[1]).toBeCloseTo(
      adviceOn(taps(game, '=1500 B')).shares[1],
      3,
    );
    expect(adviceOn(taps(game, '=900 R')).shares[1]).toBeGreaterThan(adviceOn(game).shares[1]);
  });
});

test('a full record takes no more play, and can be undone, ended and restored', () => {
  const { entries } = taps(start('farkel', 'AB'), 'F F');
  const full = {
    ...start('farkel', 'AB'),
    entries: Array.from({ length: ENTRY_LIMIT }, (_, seq) => entries[seq % 2]),
  };
  expect(tryTap(full, 'F').refusal.code).toBe('recordFull');
  const ended = change(undone(full), { kind: 'end' });
  expect([up(ended), up(undone(ended))]).toEqual([null, 'B']);
  expect(restoreGame(ended, FORMAT_VERSION).ok).toBe(true);
});

test.each([
  [{ kind: 'ruling', player: 'Z', points: 50, note: 'Why' }, 'notInGame'],
  [{ kind: 'reversal', target: 7 }, 'notInGame'],
  [{ kind: 'correction', target: 0, taps: parseTaps('1') }, 'turnUnfinished'],
  [{ kind: 'rules', rules: { ...PRESETS.farkel, singleOne: 75 } }, 'badRules'],
  [{ kind: 'return', player: 'A' }, 'noChange'],
])('%j is refused as %s', (intent, code) => {
  expect(attempt(taps(start(), 'F'), intent).refusal.code).toBe(code);
});

test('awards go only to a player who stands alone, and round the table', () => {
  const game = taps(start('farkel', 'AB'), '=900 B F =100 B =600 R F =100 B F =100 B F');
  expect(awardsOf(replay(game)).map(({ code, name, value }) => [code, name, value])).toEqual([
    ['bestTurn', 'A', 900],
    ['worstFarkle', 'B', 600],
    ['steadiest', 'A', 4],
  ]);
  expect(awardsOf(replay(taps(start('farkel', 'AB'), '=500 B =500 B')))).toEqual([]);
});
