import { expect, test } from 'vitest';
import { rollOff } from '$lib/game/roll-off';

const after = (players, dice) =>
  rollOff(
    [...players],
    dice.split(' ').map(([player, face]) => ({ player, face: Number(face) })),
  );

test('those who tie for highest throw again', () => {
  expect(after('ABC', 'A5 B2 C5')).toMatchObject({
    contenders: ['A', 'C'],
    isAgain: true,
    next: 'A',
  });
  expect(after('ABC', 'A5 B2 C5 A3 C3 A1 C4')).toMatchObject({ next: null, leader: 'C' });
});

test.each([
  ['moved in the middle', 'CAB', 'A6 B2', 'C', 'A'],
  ['moved afterwards', 'CBA', 'A6 B2 C3', null, 'A'],
  ['moved during a tie', 'CBA', 'A5 B2 C5 A4', 'C', 'A'],
  ['removed', 'BC', 'A6 B2 C3', null, 'C'],
  ['removed during a tie', 'BC', 'A5 B2 C5 A4', null, 'C'],
  ['added afterwards', 'ABC', 'A2 B6', 'C', 'B'],
  ['added after a tie', 'ABC', 'A5 B5 A1 B4', 'C', 'B'],
  ['added after a tie, who throws higher', 'ABC', 'A5 B5 A1 B4 C6', null, 'C'],
])('each die stays with its thrower when a player is %s', (_, players, dice, next, leader) => {
  expect(after(players, dice)).toMatchObject({ next, leader });
});
