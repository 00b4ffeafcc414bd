import { expect, test } from 'vitest';
import { FORMAT_VERSION, restoreGame } from '$lib/formats/restore';
import { rematchOf } from '$lib/game/new-game';
import { replay } from '$lib/game/replay/replay';
import { turnLines } from '$lib/game/replay/state';
import { reversalOf } from '$lib/game/changes/reversal';
import { PRESETS } from '$lib/rules/presets';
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
  typed,
  undone,
  up,
} from '../support/table';

test('a player who leaves by mistake in mid-turn keeps the turn and its dice', () => {
  const game = comeBack(leave(taps(start(), 'F 111234'), 'B'), 'B');
  expect(totals(taps(game, 'B'))).toEqual([0, 1000, 0]);
});

test('reversing an old departure leaves the turn where it is', () => {
  const game = taps(leave(start(), 'B'), 'F F F 15');
  const reversed = reverse(game, 0);
  expect(up(reversed)).toBe('C');
  expect(orderOfPlay(taps(reversed, 'B'), 4)).toBe('ABCA');
});

test('a turn finished after a ruling does not use up the final one', () => {
  const begun = taps(start(), '15');
  const game = taps(rule(begun, 'C', 10_000), 'B');
  expect(orderOfPlay(comeBack(leave(game, 'A'), 'A'), 9)).toBe('BAC');
});

test('a correction past a target that was lowered later ends the game there', () => {
  const rules = { ...PRESETS.farkel, target: 2000, ending: 'atOnce' };
  const game = change(taps(start(), '=1000 B'), { kind: 'rules', rules });
  expect(replay(correct(game, 0, typed(3000))).winners).toEqual(['A']);
});

test('a reversal leaves neither a lone player nor two of one name', () => {
  const joined = leave(
    change(start('farkel', 'AB'), { kind: 'join', player: 'C', name: 'C' }),
    'A',
  );
  expect(reversalOf(joined, 0).refusal.code).toBe('tooFewPlayers');
  const renamed = change(change(start(), { kind: 'rename', player: 'A', name: 'X' }), {
    kind: 'rename',
    player: 'B',
    name: 'A',
  });
  expect(reversalOf(renamed, 0).refusal.code).toBe('duplicateName');
});

test('a rematch starts from the seat after a starter who left', () => {
  expect(rematchOf(leave({ ...start('farkel', 'ABCD'), starter: 'C' }, 'C')).starter).toBe('D');
});

test('a reversal cannot give one person two seats', () => {
  const handed = change(start('tavern', 'AB'), {
    kind: 'handOver',
    player: 'A',
    person: 'Y',
    name: 'Cy',
  });
  const rejoined = change(handed, { kind: 'join', player: 'A', name: 'Nan' });
  expect(attempt(rejoined, { kind: 'reversal', target: 0 }).refusal.code).toBe('seatedAlready');
});

test('saying who really played leaves the turns of an earlier occupant alone', () => {
  const handOver = (game, person) =>
    change(game, { kind: 'handOver', player: 'A', person, name: person });
  const over = taps(handOver(taps(start('tavern', 'AB'), '=500 B F'), 'Y'), '=3500 B');
  expect(turnLines(replay(handOver(over, 'Z'))).map(({ playedBy }) => playedBy.id)).toEqual([
    'A',
    'B',
    'Z',
  ]);
});

test('a turn reopened under other rules is stored with only the taps that fit', () => {
  let game = taps(start('farkel', 'AB'), '113344 K01 R 2346');
  for (let left = 12; left > 0; left--) game = undone(game);
  game = reverse(change(game, { kind: 'rules', rules: PRESETS.tavern }), 1);
  expect(restoreGame(structuredClone(taps(game, 'L0')), FORMAT_VERSION).ok).toBe(true);
});

test('a game that a ruling reopens counts turns by the rules that the pad shows', () => {
  let game = taps(
    start('farkel', 'AB', { ending: 'atOnce', ties: 'playOff', target: 2000 }),
    '=500 B =500 B',
  );
  game = correct(change(game, { kind: 'rules', rules: PRESETS.boxed }), 1, typed(2000));
  expect(totals(taps(rule(game, 'A', 1500), '111 B'))).toEqual([3000, 2000]);
});
