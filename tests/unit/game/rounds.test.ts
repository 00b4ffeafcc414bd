import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isMidTurn } from '$lib/game/draft';
import { replay } from '$lib/game/replay/replay';
import { isCounted, turnLines } from '$lib/game/replay/state';
import { rotated } from '$lib/util/rotate';
import { stageText } from '$lib/words/stage';
import { SEEDED } from '../support/arbitraries';
import {
  asStored,
  attempt,
  change,
  comeBack,
  leave,
  orderOfPlay,
  reverse,
  rule,
  start,
  taps,
  totals,
  tryTap,
  undone,
  up,
} from '../support/table';

const farkles = (game, count) => taps(game, Array(count).fill('F').join(' '));
const cellsOf = (game) =>
  turnLines(replay(game))
    .filter(isCounted)
    .map(({ round, player }) => `${round}${player}`);

describe('a player who returns as play reaches the last seat', () => {
  const tenRounds = start('farkel', 'ABC', { rounds: 10 });
  const away = farkles(leave(farkles(tenRounds, 24), 'C'), 2);

  test('plays round 9 of 10, and then the last', () => {
    const back = comeBack(away, 'C');
    expect(stageText(replay(back))).toBe('Round 9 of 10');
    expect(orderOfPlay(back, 9)).toBe('CABC');
    expect(cellsOf(farkles(back, 4)).slice(-4)).toEqual(['9C', '10A', '10B', '10C']);
    expect(replay(undone(back)).final.cause.code).toBe('rounds');
  });

  test('has missed that round once the next has begun', () => {
    expect(orderOfPlay(comeBack(taps(away, '1'), 'C'), 9)).toBe('ABC');
  });

  test('plays the round before the one that the table called last', () => {
    const called = change(farkles(leave(start(), 'C'), 2), { kind: 'finishRound' });
    const back = comeBack(called, 'C');
    expect(orderOfPlay(back, 9)).toBe('CABC');
    expect(replay(taps(back, 'F')).final.cause.code).toBe('table');
  });

  test('has only the last round in a game that was stored so, which keeps its winner', () => {
    const stored = asStored(comeBack(away, 'C'));
    expect(orderOfPlay(stored, 9)).toBe('CAB');
    const over = taps(stored, '=500 B =300 B F');
    expect([totals(over), replay(over).winners]).toEqual([[300, 0, 500], ['C']]);
  });
});

test('a turn that is being made up does not take play past a returning player’s seat', () => {
  const away = taps(leave(start('boxed', 'ABCD'), 'B'), 'F');
  const ended = taps(rule(away, 'C', 10_000), 'F F');
  const makingUp = taps(reverse(ended, 2), '1');
  expect(replay(makingUp).makeUps).toEqual(['C']);
  expect(orderOfPlay(comeBack(makingUp, 'B'), 5)).toBe('CBCDA');
});

/** Each takes a game and a random number, and gives the engine's answer and who left or returned. */
const MOVES = {
  turn: (game) => [tryTap(game, 'F')],
  begin: (game) => [tryTap(game, '1')],
  leave: (game, n) => {
    const { players, up } = replay(game);
    const player = (n % 3 ? players[n % players.length] : up).id;
    return [attempt(game, { kind: 'leave', player }), player];
  },
  return: (game, n) => {
    const away = replay(game).players.filter(({ away }) => away);
    const player = away[n % away.length]?.id ?? 'A';
    return [attempt(game, { kind: 'return', player }), player];
  },
  reseat: (game, n) => {
    const ids = replay(game).players.map(({ id }) => id);
    const [moved] = ids.splice(n % ids.length, 1);
    const seats = ids.toSpliced((n >> 3) % ids.length, 0, moved);
    return [attempt(game, { kind: 'reseat', seats })];
  },
  finishRound: (game, n) => [n % 3 ? { ok: false } : attempt(game, { kind: 'finishRound' })],
};
const ANY_MOVE = [...Object.keys(MOVES), 'turn', 'turn', 'turn', 'leave', 'return'];

/** The round of the latest turn to begin, and everyone who has begun a turn in it. */
function roundInPlay(game) {
  const state = replay(game);
  const begun = turnLines(state).map(({ round, player }) => ({ round, player }));
  if (isMidTurn(game)) begun.push({ round: state.round, player: up(game) });
  const round = begun.at(-1)?.round ?? 1;
  return { round, begun: begun.filter((turn) => turn.round === round).map(({ player }) => player) };
}

/** Whether play has yet to pass this player's seat in the round. */
function isAheadOfPlay(game, player) {
  const state = replay(game);
  const { round, begun } = roundInPlay(game);
  const seats = state.players.map(({ id }) => id);
  const comesFirst = (one, other, from) => {
    const order = rotated(seats, seats.indexOf(from));
    return order.indexOf(one) < order.indexOf(other);
  };
  // New seats can put whoever is to begin the next round between the last player and this one.
  if (state.round > round && comesFirst(up(game), player, begun.at(-1))) return false;
  return begun.every((other) => comesFirst(other, player, state.starter));
}

test('everyone who was present has one turn in each round, whoever leaves, returns or moves', () => {
  const anyTable = fc.tuple(
    fc.constantFrom('ABC', 'ABCD', 'ABCDE'),
    fc.constantFrom(2, 3, 4),
    fc.array(fc.tuple(fc.constantFrom(...ANY_MOVE), fc.nat(999)), { minLength: 40, maxLength: 60 }),
  );
  const playsFairly = ([letters, rounds, moves]) => {
    let game = start('farkel', letters, { rounds });
    // A round's turn is owed to those at the table as it begins, and those back before their seat.
    const owed = new Set();
    const beforeLeaving = new Map();
    let begun = 0;
    for (const [name, n] of [...moves, ...Array(letters.length * rounds).fill(['turn'])]) {
      if (!up(game)) break;
      const [next, player] = MOVES[name](game, n);
      if (!next.ok) continue;
      const isInTime = name === 'return' && isAheadOfPlay(game, player);
      game = next.value;
      const { round } = roundInPlay(game);
      const present = replay(game).players.filter(({ away }) => !away);
      if (round > begun) for (const { id } of present) owed.add(`${round}${id}`);
      begun = Math.max(begun, round);
      if (name === 'leave') {
        const cells = [...owed].filter((cell) => cell.endsWith(player) && parseInt(cell) >= round);
        beforeLeaving.set(player, cells);
        for (const cell of cells) owed.delete(cell);
      } else if (name === 'return' && game.entries.at(-1).kind === 'reversal') {
        for (const cell of beforeLeaving.get(player)) owed.add(cell);
      } else if (isInTime) owed.add(`${round}${player}`);
    }
    const cells = cellsOf(game);
    const { lastRound } = replay(game);
    expect(up(game)).toBeNull();
    expect(
      [...owed].filter((cell) => parseInt(cell) <= lastRound && !cells.includes(cell)),
    ).toEqual([]);
    expect(cells).toEqual([...new Set(cells)]);
    expect(cells).toHaveLength(turnLines(replay(game)).length);
  };
  fc.assert(fc.property(anyTable, playsFairly), { ...SEEDED, numRuns: 400 });
});
