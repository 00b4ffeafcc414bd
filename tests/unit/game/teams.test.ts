import { describe, expect, test } from 'vitest';
import { newGame } from '$lib/game/new-game';
import { replay } from '$lib/game/replay/replay';
import { turnLines } from '$lib/game/replay/state';
import { previewOf } from '$lib/reports/changes/preview';
import { PRESETS } from '$lib/rules/presets';
import { previewed } from '../support/previewed';
import { NOW, attempt, change, reverse, taps, value } from '../support/table';

const people = (letters) => [...letters].map((name) => ({ id: name, name }));
const lineUp = (letters) => ({ kind: 'lineUp', player: 'A', members: people(letters) });
const whoPlayed = (game) =>
  turnLines(replay(game))
    .map(({ playedBy }) => playedBy.name)
    .join('');
const team = (game) => replay(game).players[0].name;

const [A, B, C] = people('ABC');
const players = [{ ...A, partners: [C] }, B];
const begun = newGame({ rules: PRESETS.farkel, players, starter: 'A', advice: 'off' }, NOW);

describe('reversing a change to a team leaves each turn with whoever played it', () => {
  test.each([
    ['an addition', 'ACE', 'ABCBEB'],
    ['a removal', 'A', 'ABABAB'],
  ])('after %s', (_, letters, played) => {
    const game = reverse(taps(change(begun, lineUp(letters)), 'F F F F F F'), 0);
    expect([whoPlayed(game), team(game)]).toEqual([played, 'A & C']);
    expect(attempt(game, { kind: 'reversal', target: 0 }).refusal.code).toBe('noChange');
  });

  test('and keeps those who joined since', () => {
    const game = change(taps(change(begun, lineUp('ACE')), 'F F F F F'), lineUp('ACEG'));
    expect(team(reverse(game, 0))).toBe('A & C & G');
  });
});

test('reversing a replacement says whose turns change hands', () => {
  const game = taps(change(begun, lineUp('EC')), 'F F');
  expect(previewed(game, { kind: 'reversal', target: 0 })).toContain(
    'E, round 1: who played: E > A',
  );
});

test.each([
  ['15', 'C', { from: 'A', to: 'C' }],
  ['15', 'A', null],
  ['F F', 'A', null],
])('after %s, a team of only %s hands over dice: %o', (text, letters, handsOver) => {
  expect(value(previewOf(taps(begun, text), lineUp(letters))).handsOver).toEqual(handsOver);
});
