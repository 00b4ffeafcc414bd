import { describe, expect, test } from 'vitest';
import { rulesQuery } from '$lib/formats/links/rules-link';
import { disputedThrow } from '$lib/game/disputed-throw';
import { parseFaces } from '$lib/scoring/dice';
import { verdictOn } from '$lib/scoring/verdict';
import { Dispute } from '$lib/ui/rules/referee/dispute.svelte';
import { disputeQuery } from '$lib/formats/links/throw-query';
import { start, taps } from '../support/table';

const opened = (query) =>
  new Dispute(new URLSearchParams(Object.entries(query).filter(([, value]) => value)));
const askedFrom = (game) =>
  opened({ ...rulesQuery(game.rules), ...disputeQuery(disputedThrow(game)) });
const kindOf = ({ rules, faces, setting }) => verdictOn(rules, faces, setting).kind;
const tap = (dispute, dice) => parseFaces(dice).forEach((face) => dispute.add(face));

const WAYS = {
  tapped: tap,
  'tapped after Clear': (dispute, dice) => {
    dispute.setThrow([]);
    tap(dispute, dice);
  },
  typed: (dispute, dice) => (dispute.typed = dice),
  'read from a photo': (dispute, dice) => dispute.setThrow(parseFaces(dice)),
};
const EXACT = { exactFinish: true };
const play = (changes, text) => taps(start('farkel', 'AB', changes), text);

describe.each(Object.entries(WAYS))('new dice that are %s', (_, enter) => {
  test.each([
    ['a tap on Farkle', EXACT, '=9800 B F F', '4442', 'scores'],
    ['a farkle by the dice', EXACT, '=9800 B F 223346', '4442', 'scores'],
    ['a farkle of two dice', EXACT, '=9500 B F 222536 34', '4442', 'scores'],
    ['a bust', EXACT, '=9800 B F 444236', '4442', 'scores'],
    ['a skip', EXACT, '=9800 B F S', '4442', 'scores'],
    ['the other’s farkle', EXACT, '=9800 B F F 223346', '4442', 'bust'],
    ['a keep', EXACT, '=9500 B F 112346', '4442', 'bust'],
    ['rolling on', EXACT, '=9500 B F 112346 R', '4442', 'bust'],
    ['a typed amount', EXACT, '=9500 B F =200 R', '4442', 'bust'],
    ['the end of the game', { ...EXACT, target: 500 }, '=500 B F', '6662', 'scores'],
    ['hot dice', { hotDice: 'freeThrow' }, '223344', '223346', 'blank'],
    ['a blank free roll', { hotDice: 'freeThrow' }, '223344 223346', '224436', 'farkle'],
    ['a triple', { extendAlike: true }, '444236', '423', 'scores'],
    ['another’s triple', { extendAlike: true }, '444236 236', '423', 'farkle'],
    ['a missed try', { lastDieTries: 2 }, '111552 3', '4', 'farkle'],
  ])('are judged as the next roll after %s', (_, changes, text, dice, kind) => {
    const dispute = askedFrom(play(changes, text));
    enter(dispute, dice);
    expect([dispute.faces.join(''), kindOf(dispute)]).toEqual([dice, kind]);
  });

  test('take the place of the last roll if they are too many to follow it', () => {
    const dispute = askedFrom(play(EXACT, '=9500 B F 112346'));
    enter(dispute, '444236');
    expect([dispute.setting.room, kindOf(dispute)]).toEqual([500, 'scores']);
  });
});

test('the disputed roll, and a change to one of its dice, go by the turn that it was in', () => {
  const dispute = askedFrom(play(EXACT, '=9800 B F 444236'));
  expect([dispute.setting.room, kindOf(dispute)]).toEqual([200, 'bust']);
  dispute.removeLast();
  dispute.add(2);
  expect([dispute.faces.join(''), kindOf(dispute)]).toEqual(['444232', 'bust']);
});

test('with no game, new dice keep the points needed and forget the free roll', () => {
  const dispute = opened({ with: 'exactFinish:yes', dice: '223346', room: '200', hot: 'yes' });
  dispute.typed = '444';
  expect(dispute.setting).toMatchObject({ room: 200, isAfterHotDice: false });
});
