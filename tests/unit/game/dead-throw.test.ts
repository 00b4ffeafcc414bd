import { expect, test } from 'vitest';
import { lastDeadThrow } from '$lib/game/entering';
import { replay } from '$lib/game/replay/replay';
import { conditionsOf } from '$lib/game/replay/state';
import { parseTaps } from '$lib/game/turn/taps';
import { Pad } from '$lib/ui/game/pad/pad.svelte';
import { ScratchTurn } from '$lib/ui/game/pad/scratch-turn.svelte';
import { rule, start, taps, undone } from '../support/table';

const game = (text, changes = {}) => taps(start('joey-bernie', 'ABC', changes), text);
const found = (played) => {
  const dead = lastDeadThrow(played);
  return dead && `${dead.kind} by app +${dead.facesSince}`;
};

test.each([
  ['233466', {}, 'farkle by app +0'],
  ['155234 23466', {}, 'farkle by app +2'],
  ['233466 15234', {}, 'farkle by app +5'],
  ['222566 346 L012', {}, 'farkle by app +0'],
  ['123456 223466', {}, 'blank by app +0'],
  ['123456 223466 22', {}, 'blank by app +2'],
  ['123456 223466 223466', {}, 'farkle by app +0'],
  ['111552 3', { lastDieTries: 3 }, 'missed by app +0'],
  ['111552 346', { lastDieTries: 3 }, 'farkle by app +0'],
  ['=500 B F F 666234', { exactFinish: true, target: 1000 }, 'bust by app +0'],
  ['F', {}, null],
  ['F 15', {}, null],
  ['=300 F', {}, null],
  ['F X', { blankPenalty: 500 }, null],
  ['123456 F', {}, null],
  ['233466 152346', {}, null],
  ['233466 15 R', {}, null],
  ['233466 15 K0', {}, null],
  ['233466 =3', {}, null],
  ['233466 S', {}, null],
  ['123456 223466 152346', {}, null],
  ['123456 223466 B', {}, null],
  ['23', {}, null],
  ['=500 B', {}, null],
])('after %s with %o, what was just recorded is: %s', (text, changes, expected) => {
  expect(found(game(text, changes))).toBe(expected);
});

test('a change to the table closes the matter, and Undo opens it again', () => {
  const ruled = rule(game('233466'), 'A', 500);
  expect([found(ruled), found(undone(ruled))]).toEqual([null, 'farkle by app +0']);
});

test('a correction asks about a tap after a blank free throw, but only once', () => {
  const turn = new ScratchTurn(conditionsOf(replay(start('joey-bernie'))));
  const pad = new Pad(turn);
  for (const tap of parseTaps('1 2 3 4 5 6 2 2 3 4 6 6 4')) pad.tap(tap);
  pad.tapFarkleButton();
  expect(pad.askedAbout.kind).toBe('blank');
  pad.answerAlreadyRecorded();
  expect(turn.view.turn).toMatchObject({ faces: [], outcome: null });
  pad.tapFarkleButton();
  expect(turn.view.turn.outcome).toBe('farkle');
});
