import { describe, expect, test } from 'vitest';
import { sharesAt } from '$lib/advice/review/chances';
import { fromPaper } from '$lib/game/from-paper';
import { replay } from '$lib/game/replay/replay';
import { courseOf } from '$lib/reports/course';
import { careersOf } from '$lib/reports/people/statistics';
import { standingsOf } from '$lib/reports/standings';
import { summaryOf } from '$lib/reports/summary';
import { chatText } from '$lib/words/scoresheet';
import { asStored, change, comeBack, leave, start, taps, totals } from '../support/table';

const ended = (game) => change(game, { kind: 'end' });
const places = (game) => standingsOf(replay(game)).map(({ id, rank }) => `${id}${rank}`);
const charged = (game) =>
  Object.fromEntries(
    careersOf(new Map(), [summaryOf(game)]).map(({ player, games, wins, rivals }) => [
      player.id,
      { games, wins, rivals: rivals.size },
    ]),
  );

describe('somebody who leaves without a turn', () => {
  const played = taps(leave(start(), 'C'), '=500 B =300 B');

  test.each([
    ['new', played],
    ['stored', asStored(played)],
    ['skipped first', leave(taps(start(), '=500 B =300 B S'), 'C')],
  ])('has no place and is charged no game: %s', (_, game) => {
    expect(places(ended(game))).toEqual(['A1', 'B2']);
    expect(charged(ended(game))).toEqual({
      A: { games: 1, wins: 1, rivals: 1 },
      B: { games: 1, wins: 0, rivals: 1 },
      C: { games: 0, wins: 0, rivals: 0 },
    });
    expect(chatText(game)).not.toContain('C 0');
  });

  test('is still in the standings of a game that goes on, and has a place on returning', () => {
    expect(standingsOf(replay(played))[2]).toMatchObject({ away: true, hasPlace: false });
    expect(places(ended(comeBack(played, 'C')))).toEqual(['A1', 'B2', 'C3']);
  });

  const inDebt = taps(leave(start('joey-bernie'), 'C'), 'F F F F F F =500 B F');

  test('does not beat totals below zero', () => {
    expect(totals(inDebt)).toEqual([-500, -1000, 0]);
    expect([replay(ended(inDebt)).winners, places(ended(inDebt))]).toEqual([['A'], ['A1', 'B2']]);
    expect(courseOf(replay(inDebt)).settledBy.leader).toBe('A');
  });

  test('keeps a win that was stored', () => {
    const stored = asStored(ended(inDebt));
    expect([replay(stored).winners, places(stored)]).toEqual([['C'], ['A2', 'B3', 'C1']]);
    expect(charged(stored).C).toMatchObject({ games: 1, wins: 1 });
  });

  test('sets no lead to chase with a head start', () => {
    const game = start('farkel', 'ABC', { rounds: 1 });
    const players = game.players.with(2, { ...game.players[2], headStart: 2000 });
    const state = replay(taps(leave({ ...game, players }, 'C'), '=500 B'));
    expect(standingsOf(state).map(({ needs }) => needs)).toEqual([null, 550, null]);
    expect(sharesAt(state).C).toBe(0);
  });
});

test('somebody who leaves after a turn, here or on paper, keeps their place', () => {
  const scores = [500, 300, 100].map((total) => ({ total, isIn: true, streak: 0 }));
  const onPaper = fromPaper(start(), { scores, round: 1, up: 0 });
  for (const game of [taps(start(), '=500 B =300 B F'), onPaper])
    expect(places(ended(leave(game, 'C')))).toEqual(['A1', 'B2', 'C3']);
});
