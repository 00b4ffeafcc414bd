import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makeChange } from '$lib/game/changes';
import { currentTurn, undo } from '$lib/game/entering';
import { replay } from '$lib/game/replay/replay';
import { turnLines } from '$lib/game/replay/state';
import { reversalOf } from '$lib/game/reversal';
import { standingsOf } from '$lib/reports/standings';
import { FACES } from '$lib/scoring/dice';
import { legalKeeps } from '$lib/scoring/keeps';
import {
  CHANGES,
  EVERYTHING,
  PAD,
  SEEDED,
  act,
  anyAction,
  anyGame,
  anyRules,
  anyRun,
} from './arbitraries';
import { NOW, value } from './table';

const check = (...parts) => fc.assert(fc.property(...parts), SEEDED);

/** All that the table sees. `since` is a place in the record, which take-backs move. */
function seen(game) {
  const state = replay(game);
  const { round, waiting, final, winners, rules } = state;
  const standings = standingsOf(state).map((standing) => ({ ...standing, since: 0 }));
  return {
    standings,
    round,
    waiting,
    final,
    winners,
    rules,
    up: state.up?.id,
    turn: currentTurn(game),
  };
}

test('undo steps back through every tap of a game', () => {
  check(anyRun(PAD), (run) => {
    let game = run.at(-1);
    for (const earlier of run.slice(0, -1).reverse()) {
      game = value(undo(game, NOW));
      expect(seen(game)).toEqual(seen(earlier));
    }
    expect(undo(game, NOW).refusal).toEqual({ code: 'nothingToUndo' });
  });
});

test('undo takes back a change made between turns', () => {
  check(anyGame, anyAction(CHANGES), (any, action) => {
    const game = { ...any, draft: null };
    const changed = act(game, action);
    fc.pre(changed.ok);
    expect(seen(value(undo(changed.value, NOW)))).toEqual(seen(game));
  });
});

test('reversing a change restores the standings and the turn in progress', () => {
  check(anyGame, anyAction(CHANGES), (game, action) => {
    const changed = act(game, action);
    fc.pre(changed.ok);
    const reversal = value(reversalOf(changed.value, game.entries.length));
    expect(seen(value(makeChange(changed.value, reversal, NOW)))).toEqual(seen(game));
  });
});

test('the order of faces never matters', () => {
  const thrown = fc.array(fc.constantFrom(...FACES), { minLength: 1, maxLength: 6 });
  const orders = thrown.chain((faces) =>
    fc.tuple(fc.constant(faces), fc.shuffledSubarray(faces, { minLength: faces.length })),
  );
  check(anyRules, orders, (rules, [faces, shuffled]) => {
    expect(legalKeeps({ ...rules }, shuffled)).toEqual(legalKeeps(rules, faces));
  });
});

test('a total is the sum of its sheet, and no player has two turns in a round', () => {
  check(anyGame, (game) => {
    const state = replay(game);
    for (const { id, total } of state.players) {
      const lines = state.lines.filter((line) => line.player === id);
      expect(lines.reduce((sum, line) => sum + line.change, 0)).toBe(total);
    }
    const cells = turnLines(state).map((line) => `${line.round} ${line.player}`);
    expect(new Set(cells).size).toBe(cells.length);
    expect(state.up === null).toBe(state.winners !== null);
  });
});

test('a replay of the stored record equals the live game', () => {
  check(anyRun(EVERYTHING), (run) => {
    for (const live of [run[run.length >> 1], run.at(-1)]) {
      const stored = JSON.parse(JSON.stringify(live));
      expect(replay(stored)).toEqual(replay(live));
      expect(currentTurn(stored)).toEqual(currentTurn(live));
    }
  });
});

test('a turn entered on the pad is never void or out of turn', () => {
  check(anyRun([...PAD, 'seats', 'ruling']), (run) => {
    const verdicts = turnLines(replay(run.at(-1))).map((line) => line.verdict);
    expect(verdicts.filter((verdict) => verdict === 'void' || verdict === 'uncounted')).toEqual([]);
  });
});

test('replay never throws, whichever entries are cancelled', () => {
  check(anyGame, fc.array(fc.nat(), { maxLength: 8 }), (game, targets) => {
    fc.pre(game.entries.length > 0);
    const cancels = targets.map((n) => ({
      kind: 'reversal',
      target: n % game.entries.length,
      at: NOW,
    }));
    const state = replay({ ...game, entries: [...game.entries, ...cancels] });
    expect(state.up ?? state.winners[0]).toBeDefined();
  });
});
