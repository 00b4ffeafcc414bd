import { describe, expect, test } from 'vitest';
import { currentTurn, enterTap, reopenableTurn, undo } from '$lib/game/entering';
import { checkName } from '$lib/game/names';
import { rollOffLeaders } from '$lib/game/new-game';
import { refusalText } from '$lib/game/refusal-text';
import { replay } from '$lib/game/replay/replay';
import { turnPoints } from '$lib/game/turn/turn';
import games from '../cases/games.json';
import { NOW, start, taps, totals, turns, up, value } from './table';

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
  ['2225', 'B', {}, 'Needs 500 to get in: 250 more'],
  ['2225', 'B', { openingScore: null }, 'Needs 350 to bank: 100 more'],
  ['=450', 'B', {}, 'Needs 500 to get in: 50 more'],
  ['=525', 'B', {}, '525 is not a multiple of 50'],
  ['=100050', 'B', {}, 'That is over the limit of 100,000 points'],
  ['123456', 'B', { hotDice: 'mustRoll' }, 'Hot dice must be rolled before banking'],
  ['123456 R', 'B', { hotDice: 'mustRoll' }, 'Hot dice must be rolled before banking'],
  ['111 R 23', 'B', {}, 'Nothing entered scores: add the rest, or tap Farkle'],
  ['111236 K0123', 'B', {}, 'The 2 does not score'],
  ['111226 K01234', 'R', {}, 'The two 2s do not score'],
  ['111236 K0123', '5', {}, 'The 2 does not score'],
  ['111236 K', 'B', {}, 'Keep at least one scoring die'],
  ['112346 K0 23461', 'L01', {}, 'That keep leaves 1 face too many: undo first'],
])('after "%s", %s is refused with the reason', (entered, tap, rules, message) => {
  const game = taps(start('joey-bernie', 'AB', rules), entered);
  expect(refusalText(enterTap(game, tap, NOW).refusal)).toBe(message);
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
    const undone = value(undo(saved, NOW));
    expect([up(undone), currentTurn(undone).faces]).toEqual(['B', [1, 5]]);
  });

  test('is not offered once the next player has kept something', () => {
    expect(reopenableTurn(taps(start(), '115234 234 15 R'))).toBeNull();
  });
});

test('undo into a farkled turn remembers that the player had rolled on', () => {
  const game = value(undo(taps(start(), '11 R F'), NOW));
  expect(points(taps(game, '1'))).toBe(300);
});

test('those level for highest in a roll-off throw again', () => {
  expect(rollOffLeaders(['A', 'B', 'C'], [5, 2, 5])).toEqual(['A', 'C']);
});

test.each([
  [' ', 'emptyName'],
  ['x'.repeat(41), 'longName'],
  [' zoe\u0308 ', 'duplicateName'],
  ['🎲'.repeat(40), undefined],
])('the name "%s" gets %s', (name, code) => {
  expect(checkName(name, ['Zoë'])?.code).toBe(code);
});
