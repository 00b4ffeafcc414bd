import { describe, expect, test } from 'vitest';
import { currentTurn } from '$lib/game/draft';
import { reopenableTurn } from '$lib/game/entering';
import { checkName } from '$lib/game/names';
import { replay } from '$lib/game/replay/replay';
import { otherKeeps } from '$lib/game/turn/other-keeps';
import { isTapsText, parseTaps, tapsText } from '$lib/game/turn/taps';
import { turnPoints } from '$lib/game/turn/turn';
import { refusalText } from '$lib/words/refusals';
import games from '../../cases/games.json';
import { start, taps, totals, tryTap, turns, undone, up, value } from '../support/table';

const points = (game) => turnPoints(replay(game).rules, currentTurn(game));

test.each(games.cases)('$name', (given) => {
  const game = turns(start(given.rules, 'ABC'.slice(0, given.seats)), ...given.turns);
  expect(game.entries).toHaveLength(given.turns.length);
  expect(totals(game)).toEqual(given.totals);
  expect(replay(game).winners).toEqual(given.winners?.map((seat) => 'ABC'[seat]) ?? null);
});

test.each([
  ['222566 14 B', ['222566', '14'], null],
  ['2225 R 1 B', ['2225', '1'], null],
  ['=350 B', [], 350],
  ['111 =350 B', [], 350],
])('"%s" banks 350 and records only the faces entered', (entered, faces, typed) => {
  const game = taps(start(), entered);
  const { play } = game.entries[0];
  expect(totals(game)[0]).toBe(350);
  expect([play.throws.map((each) => each.faces.join('')), play.typed]).toEqual([faces, typed]);
});

test.each([
  ['2225', 'B', {}, 'You need 500 to get on the board: 250 more'],
  ['2225', 'B', { openingScore: null }, 'You need 350 to bank: 100 more'],
  ['=450', 'B', {}, 'You need 500 to get on the board: 50 more'],
  ['=325', 'R', {}, '325 isn’t a multiple of 50'],
  ['=300 R', 'R', {}, 'Type the points first'],
  ['=99950 R =100', 'B', {}, 'That’s over the limit of 100,000 points'],
  ['=525', 'B', {}, '525 isn’t a multiple of 50'],
  ['=100050', 'B', {}, 'That’s over the limit of 100,000 points'],
  ['123456', 'B', { hotDice: 'mustRoll' }, 'You have to roll hot dice before you bank'],
  ['123456 R', 'B', { hotDice: 'mustRoll' }, 'You have to roll hot dice before you bank'],
  ['111 R 23', 'B', {}, 'Nothing scores yet. Tap the other dice, or Farkle'],
  ['111236 K0123', 'B', {}, 'The 2 doesn’t score'],
  ['111226 K01234', 'R', {}, 'The two 2s don’t score'],
  ['111236 K0123', '5', {}, 'The 2 doesn’t score'],
  ['111236 K', 'B', {}, 'Keep at least one scoring die'],
  ['112346 K0 23461', 'L01', {}, 'That leaves 1 die too many. Undo first'],
])('after "%s", %s is refused with the reason', (entered, tap, rules, message) => {
  const game = taps(start('joey-bernie', 'AB', rules), entered);
  expect(refusalText(tryTap(game, tap).refusal)).toBe(message);
});

test('typed amounts add up, and a farkle loses them', () => {
  expect(totals(taps(start(), '=300 R =250 B =300 R B'))).toEqual([550, 300, 0]);
  expect(replay(taps(start(), '=300 R =250 R =1 F')).lines[0]).toMatchObject({
    change: 0,
    scored: { points: 550 },
  });
});

test('taps have one text, which reads back', () => {
  const text = '1 6 K05 +R L1 LL23 K =5 =00 C B F S';
  expect(tapsText(parseTaps(text))).toBe(text);
  expect(parseTaps('K05 +R')).toEqual([
    { kind: 'keep', positions: [0, 5] },
    { kind: 'roll', joined: true },
  ]);
  expect(['7', 'K6', '=123', '++R', '1  2'].filter(isTapsText)).toEqual([]);
});

test('the taps of one action all apply or none does, and one undo removes them', () => {
  const thrown = taps(start('joey-bernie'), '155234');
  expect(tryTap(thrown, 'K0 B').refusal.code).toBe('belowOpening');
  expect(undone(value(tryTap(thrown, 'K0 R'))).draft).toEqual(thrown.draft);
});

test('a turn stops growing at the limit, and can then be banked', () => {
  const rules = { straight: 50_000, hotDice: 'mustRoll' };
  expect(totals(taps(start('farkel', 'AB', rules), '123456 123456 123456 B'))[0]).toBe(100_000);
});

test('Farkle on hot dice that earn a free throw loses nothing', () => {
  const game = taps(start('joey-bernie'), '123456 F');
  expect([up(game), points(game)]).toEqual(['A', 1500]);
  expect(up(taps(game, 'F'))).toBe('B');
});

test('a chosen keep stays while further faces add nothing', () => {
  expect(points(taps(start(), '15 K0 2'))).toBe(100);
  expect(points(taps(start(), '15 K0 1'))).toBe(250);
});

describe('a keep changed one throw late', () => {
  test('re-reads the faces entered since', () => {
    const game = taps(start(), '115234 56 L0');
    expect(currentTurn(game)).toMatchObject({ faces: [5, 6], before: { dice: 5, points: 100 } });
  });

  test('saves a turn from an automatic farkle, with the faces that ran on', () => {
    const farkled = taps(start(), '115234 234 15');
    expect(up(farkled)).toBe('B');
    const saved = taps(farkled, 'L0');
    expect([up(saved), points(saved)]).toEqual(['A', 250]);
    const back = undone(saved);
    expect([up(back), currentTurn(back).faces]).toEqual(['B', [1, 5]]);
  });

  test.each([
    ['155234 12346', ['LL01', 'LL0', 'LL12', 'LL1']],
    ['222566 34', ['L012', 'L3']],
    ['222566 K012 K0123 34', []],
    ['2225 R 34', []],
  ])('after "%s" the keeps that nobody ruled out are %j', (entered, offered) => {
    const { line, turn } = reopenableTurn(taps(start(), entered));
    expect(otherKeeps(line.conditions, turn).map(({ tap }) => tapsText([tap]))).toEqual(offered);
  });

  test('reaches two throws back', () => {
    const game = taps(start(), '155234 12346 LL0');
    expect([up(game), points(game), currentTurn(game).faces]).toEqual(['A', 200, [1, 2, 3, 4, 6]]);
  });

  test('is not offered once the next player has kept something', () => {
    expect(reopenableTurn(taps(start(), '115234 234 15 R'))).toBeNull();
  });
});

test('undo into a farkled turn remembers that the player had rolled on', () => {
  const game = undone(taps(start(), '11 R F'));
  expect(points(taps(game, '1'))).toBe(300);
});

test.each([
  [' ', 'emptyName'],
  ['x'.repeat(41), 'longName'],
  [' zoe\u0308 ', 'duplicateName'],
  ['🎲'.repeat(40), undefined],
])('the name "%s" gets %s', (name, code) => {
  expect(checkName(name, ['Zoë'])?.code).toBe(code);
});

test.each([
  ['=3000 R =3000 F', 6000],
  ['=3000 R F', 3000],
  ['=3000 F', 3000],
  ['=300 R =5 F', 300],
  ['=90000 R =90000 F', 100_000],
])('the farkle after %s loses %i, as the screen showed', (text, points) => {
  expect(replay(taps(start(), text)).lines[0].scored.points).toBe(points);
});
