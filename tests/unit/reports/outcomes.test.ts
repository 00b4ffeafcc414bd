import { expect, test } from 'vitest';
import { fromPaper } from '$lib/game/from-paper';
import { sideOf } from '$lib/game/new-game';
import { replay } from '$lib/game/replay/replay';
import { isCheered } from '$lib/reports/result';
import { sidesIn, summaryOf } from '$lib/reports/summary';
import { chatText, scoresheetTable } from '$lib/words/scoresheet';
import { change, start, taps } from '../support/table';

const end = (game) => change(game, { kind: 'end' });
const abandon = (game) => change(game, { kind: 'abandon' });
const solo = start('tavern', 'A');
const pair = taps(start('tavern', 'AB'), '=300 B =500 B');
const team = (names) => sideOf([...names].map((name) => ({ id: name, name })));
const teams = taps({ ...start('tavern'), players: [team('AC'), team('BD')] }, '=300 B =4000 B');
const onPaper = fromPaper(solo, {
  scores: [{ total: 900, isIn: true, streak: 0 }],
  round: 4,
  up: 0,
});

test.each([
  ['played alone', taps(solo, 'F =4000 B'), true, 'A scored 4,000 in 2 turns', 'A 4,000'],
  ['alone and ended', end(taps(solo, '=300 B')), false, 'A scored 300 in 1 turn', 'A 300'],
  ['alone with no turn', end(solo), false, 'A scored 0 in 0 turns', 'A 0'],
  ['alone on paper', end(onPaper), false, 'A scored 900 in 3 turns', 'A 900'],
  ['alone and abandoned', abandon(taps(solo, '=300 B')), false, 'Game abandoned', 'A 300'],
  ['abandoned', abandon(pair), false, 'Game abandoned', 'B 500\nA 300'],
  ['ended early', end(pair), true, 'B wins with 500', '1. B 500\n2. A 300'],
  ['of teams', teams, true, 'B and D win with 4,000', '1. B & D 4,000\n2. A & C 300'],
])('a game %s is told as it ended', (_, game, cheered, result, lines) => {
  expect(isCheered(replay(game))).toBe(cheered);
  expect(chatText(game)).toBe(`Farkle (Tavern dice): ${result}\n${lines}`);
  expect(scoresheetTable(game).at(-1).at(-1)).toBe(result);
});

test('a list gives a team’s total once', () => {
  expect(sidesIn(summaryOf(teams))).toEqual([
    { side: 'A', name: 'A & C', total: 300, won: false },
    { side: 'B', name: 'B & D', total: 4000, won: true },
  ]);
});
