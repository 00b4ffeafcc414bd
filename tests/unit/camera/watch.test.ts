import { describe, expect, test } from 'vitest';
import { facesOf } from '$lib/camera/detection';
import { diceInPlay, wayFor } from '$lib/camera/tracking/dice-in-play';
import { Stillness } from '$lib/camera/tracking/stillness';
import { Watch } from '$lib/camera/tracking/watch';
import { currentTurn } from '$lib/game/draft';
import { replay } from '$lib/game/replay/replay';
import { conditionsOf } from '$lib/game/replay/state';
import { cameraTaps } from '$lib/game/turn/next-throw';
import { viewOf } from '$lib/game/turn/view';
import { change, start, taps, totals, undone, value } from '../support/table';
import { setAside, thrown } from './scenes';

const inPlay = (game) => diceInPlay(game, viewOf(conditionsOf(replay(game)), currentTurn(game)));
const moved = (dice, by) => dice.map((die) => ({ ...die, x: die.x + by }));

const detectionOf = (dice, more = {}) => ({
  width: 640,
  height: 480,
  dice: dice.map((die) => ({ isSure: true, edge: 1, ...die })),
  mayHaveMore: false,
  hint: null,
  candidates: [],
  ...more,
});

/** A game with a camera over it, which enters whatever it need not ask about. */
class Filmed {
  watch = new Watch();
  constructor(game = start()) {
    this.game = game;
  }

  /** What the camera does about these dice: enter, or the doubt, or why they are no throw. */
  show(dice, more) {
    const now = value(inPlay(this.game));
    const call = this.watch.judge(detectionOf(dice, more), now);
    if (call.kind === 'enter') {
      const way = wayFor(now, call.thrown.length, facesOf(call.aside));
      this.game = change(this.game, { kind: 'taps', taps: cameraTaps(way, facesOf(call.thrown)) });
      this.watch.dealtWith(call, now);
    }
    return call.doubt ?? call.kind;
  }

  tap(text) {
    this.game = taps(this.game, text);
  }

  /** Each throw of the turn, with its keep after a slash. */
  get throws() {
    const { throws, faces } = currentTurn(this.game);
    const closed = throws.map((each) => `${each.faces.join('')}/${each.keep?.faces.join('')}`);
    return [...closed, faces.join('')].join(' ');
  }
}

const FIRST = thrown('152346', 1).map((die, place) => (place === 5 ? { ...die, face: 3 } : die));

function afterFirst(game) {
  const table = new Filmed(game);
  expect(table.show(FIRST)).toBe('enter');
  return table;
}

describe('a new throw is entered', () => {
  test.each([
    ['with the kept dice out of view', [[], thrown('1266', 2)], '152343/15 1266'],
    ['with no pause between throws', [thrown('1266', 2)], '152343/15 1266'],
    [
      'beside dice that were seen being set aside',
      [setAside('15'), [...setAside('15'), ...thrown('1266', 2)]],
      '152343/15 1266',
    ],
    [
      'beside dice that were set aside unseen',
      [[...setAside('15'), ...thrown('1266', 2)]],
      '152343/15 1266',
    ],
    [
      'beside kept dice that never moved',
      [[...FIRST.slice(0, 2), ...moved(thrown('1266', 2), 9)]],
      '152343/15 1266',
    ],
    ['with the best smaller keep, for more dice', [thrown('12666', 2)], '152343/1 12666'],
    [
      'with the keep that lies aside, though another is better',
      [setAside('5'), [...setAside('5'), ...thrown('12666', 2)]],
      '152343/5 12666',
    ],
    ['whose faces the last one had too', [[], thrown('1334', 5)], '152343/15 1334'],
  ])('%s', (_, views, throws) => {
    const table = afterFirst();
    expect(views.map((dice) => table.show(dice)).at(-1)).toBe('enter');
    expect(table.throws).toBe(throws);
  });

  test('with the keep that was picked, though another die seems to lie aside', () => {
    const table = afterFirst();
    table.tap('K0');
    table.show(setAside('5'));
    table.show([...setAside('5'), ...thrown('12666', 2)]);
    expect(table.throws).toBe('152343/1 12666');
  });

  test('without a whole combination that nobody confirmed', () => {
    const table = new Filmed(taps(start(), '222146'));
    table.show(thrown('33456', 2));
    expect(table.throws).toBe('222146/1 33456');
  });

  test('as one action, and the record says that the camera read it', () => {
    const table = afterFirst();
    const before = table.game.draft.taps;
    table.show(thrown('12666', 2));
    expect(undone(table.game).draft.taps).toBe(before);
    table.tap('5 B');
    const { throws } = table.game.entries[0].play;
    expect(throws.map(({ byCamera }) => byCamera)).toEqual([true, true, undefined]);
    expect(totals(table.game)[0]).toBe(850);
  });

  test('once a hidden die comes into view', () => {
    const table = afterFirst();
    const next = thrown('1266', 2);
    expect([table.show(next.slice(1)), table.show(next)]).toEqual(['count', 'enter']);
  });
});

describe('nothing is entered twice', () => {
  const nudged = [...moved(FIRST.slice(0, 1), 0.8), ...FIRST.slice(1)];
  const tipped = [...FIRST.slice(0, 5), { ...moved(FIRST, 0.8)[5], face: 6 }];
  const cases = [
    ['a hand passes over', [FIRST.slice(2), [], FIRST]],
    ['a die is nudged', [nudged]],
    ['a die is tipped over', [tipped]],
    [
      'the phone is moved',
      [moved(FIRST, 3), moved(FIRST.slice(2), 5), moved(FIRST.slice(1, 5), 2)],
    ],
    ['the kept dice are taken away', [FIRST.slice(2)]],
    ['the rest are pushed together', [[], setAside('2343')]],
  ];
  describe.each(['in a turn', 'after a bank', 'after Undo'])('%s', (when) => {
    test.each(cases)('when %s', (_, views) => {
      const table = afterFirst();
      if (when === 'after a bank') table.tap('B');
      if (when === 'after Undo') table.game = undone(table.game);
      for (const dice of views) expect(['old', 'alike', 'disturbed']).toContain(table.show(dice));
    });
  });

  test('when three kept dice are as many as the next throw', () => {
    const table = new Filmed();
    table.show(thrown('222346', 1));
    expect(table.show(setAside('222'))).toBe('alike');
    expect(table.show([...setAside('222'), ...thrown('134', 2)])).toBe('enter');
  });

  test('when the camera is opened on the dice of a turn that was tapped in', () => {
    const table = new Filmed(taps(start(), '152343 R 1266 B'));
    expect(table.show([...setAside('15'), ...thrown('1266', 2)])).toBe('alike');
  });
});

describe('dice that were swept up are no throw', () => {
  const held = (dice, count) => dice.map((die, place) => ({ ...die, isHeld: place < count }));

  test('when they lie in a heap', () => {
    const table = afterFirst();
    expect(table.show(moved(setAside('1266'), 5))).toBe('gathered');
    expect(table.show(thrown('1266', 2))).toBe('enter');
  });

  test('when they lie against a hand, or it has left them there', () => {
    const table = afterFirst();
    const swept = thrown('1266', 2);
    expect([table.show(held(swept, 2)), table.show(swept)]).toEqual(['gathered', 'gathered']);
    expect(table.show(thrown('1266', 3))).toBe('enter');
  });

  test('and nothing is asked about a few dice in a palm', () => {
    expect(afterFirst().show(held(thrown('66', 2), 2))).toBe('old');
  });

  test('but one die of a throw may stop beside a hand', () => {
    expect(afterFirst().show(held(thrown('1266', 2), 1))).toBe('enter');
  });

  test('and the first dice that the camera sees may touch', () => {
    expect(new Filmed().show(setAside('152343'))).toBe('enter');
  });
});

describe('it asks', () => {
  const unsure = (dice) => dice.map((die, place) => ({ ...die, isSure: place > 0 }));

  test.each([
    ['count', 'too few dice', thrown('126', 2)],
    ['count', 'too many dice', thrown('2266663', 2)],
    ['unsure', 'an unclear die', unsure(thrown('1266', 2))],
    ['unsure', 'something that may be a die', thrown('1266', 2), { mayHaveMore: true }],
    ['unsure', 'a poor picture', thrown('1266', 2), { hint: 'slanted' }],
    ['mixed', 'six dice with a keep among them', thrown('156662', 2)],
  ])('with the doubt "%s" about %s', (doubt, _, dice, more) => {
    expect(afterFirst().show(dice, more)).toBe(doubt);
  });

  test.each([
    ['undoes Roll on', '152343 R', '12666', '1'],
    ['undoes a keep that was picked', '115234 K01', '12666', '1'],
    ['drops a die that was entered as kept', '15', '12666', '1'],
    ['splits three 1s', '111234', '5662', '11'],
    ['splits three 1s after Roll on', '111234 R', '5662', '11'],
    ['splits four alike', '222246', '135', '222'],
  ])('before it %s', (_, entered, next, offered) => {
    const table = new Filmed(taps(start(), entered));
    const before = table.game;
    expect(table.show(thrown(next, 2))).toBe('count');
    expect(table.game).toBe(before);
    expect(wayFor(value(inPlay(before)), next.length, []).keep.faces.join('')).toBe(offered);
  });

  test('about fewer dice after hot dice, though a smaller keep would fit', () => {
    const table = new Filmed();
    table.show(thrown('111555', 1));
    expect(table.show(thrown('126', 2))).toBe('count');
  });

  test('when the last die may only have tipped over', () => {
    const table = new Filmed(taps(start(), '111523'));
    const last = thrown('13', 2);
    table.show(last);
    expect(table.show([last[0], { ...moved(last, 0.7)[1], face: 5 }])).toBe('nudged');
  });

  test('when the throw before was never answered', () => {
    const table = afterFirst();
    table.show(unsure(thrown('1266', 2)));
    expect(table.show(thrown('5546', 3))).toBe('skipped');
  });

  test('before it takes a turn over', () => {
    const table = new Filmed(taps(start('farkel', 'AB', { piggyback: 'anyone' }), '152343 B'));
    expect(table.show(thrown('1266', 2))).toBe('count');
    expect(wayFor(value(inPlay(table.game)), 4, []).kind).toBe('takeOver');
  });
});

test.each([
  ['=300', 'typedTotal'],
  ['23', 'nothingScores'],
])('after %s no throw can follow: %s', (text, code) => {
  expect(inPlay(taps(start(), text)).refusal.code).toBe(code);
});

describe('dice settle', () => {
  /** Takes readings 350 ms apart, and gives for each how many dice were in what it settled. */
  function settlings(...readings) {
    const stillness = new Stillness();
    return readings.map(([dice, motion, more], index) =>
      stillness
        .see(detectionOf(dice, more), motion, 350 * index)
        .map((detection) => detection.dice.length),
    );
  }
  const FIVE = FIRST.slice(1);

  test('at once when nothing moves, and only once', () => {
    expect(settlings([FIRST, 'none'], [FIRST, 'none'])).toEqual([[6], []]);
  });

  test('not while one of them moves', () => {
    expect(settlings([FIRST, 'none', { hasMovingDie: true }], [FIRST, 'none'])).toEqual([[], [6]]);
  });

  test('at the second look while an arm moves, which may uncover another', () => {
    expect(settlings([FIVE, 'arm'], [FIRST, 'arm'], [FIRST, 'arm'])).toEqual([[], [], [6]]);
  });

  test('though the hand is back by the second look', () => {
    expect(settlings([FIRST, 'arm'], [FIRST.slice(3), 'arm'])).toEqual([[], [6]]);
  });

  test('though the next throw is there by the second look', () => {
    expect(settlings([thrown('15', 4), 'arm'], [FIRST, 'none'])).toEqual([[], [2, 6]]);
  });

  test('after two seconds while something loose moves', () => {
    expect(settlings(...Array(7).fill([FIVE, 'loose'])).findIndex(({ length }) => length)).toBe(6);
  });

  test('not as they lay before the last die knocked one', () => {
    const knocked = [...moved(FIVE.slice(0, 1), 1), ...FIVE.slice(1)];
    expect(settlings([FIVE, 'loose'], [knocked, 'loose']).flat()).toEqual([]);
  });

  test('not as fewer while a hand passes over them', () => {
    const readings = [
      [FIRST, 'none'],
      [FIVE, 'arm'],
      [FIVE, 'arm'],
      [[], 'arm'],
      [FIRST, 'none'],
    ];
    expect(settlings(...readings).flat()).toEqual([6]);
  });

  test.each([
    ['again once a face becomes sure', 2, [true]],
    ['not again if the face is another by then', 3, []],
  ])('%s', (_, face, told) => {
    const stillness = new Stillness();
    stillness.see(detectionOf([{ ...FIRST[0], face: 2, isSure: false }]), 'none', 0);
    const again = stillness.see(detectionOf([{ ...FIRST[0], face }]), 'none', 350);
    expect(again.map(({ dice }) => dice[0].isSure)).toEqual(told);
  });
});
