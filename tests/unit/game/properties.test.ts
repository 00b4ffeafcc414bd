import fc from 'fast-check';
import { expect, test } from 'vitest';
import { actionOn } from '$lib/game/actions';
import { currentTurn } from '$lib/game/draft';
import { reduce } from '$lib/game/reduce';
import { replay } from '$lib/game/replay/replay';
import { isCounted, startOf, turnLines } from '$lib/game/replay/state';
import { parseTaps } from '$lib/game/turn/taps';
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
} from '../support/arbitraries';
import { NOW, attempt, reverse, taps, undone, up } from '../support/table';

const check = (...parts) => fc.assert(fc.property(...parts), SEEDED);

/** All that the table sees. `since` is a place in the record, which take-backs move. */
function seen(game) {
  const state = replay(game);
  const { round, waiting, final, winners, rules } = state;
  const standings = standingsOf(state).map((standing) => ({
    ...standing,
    since: 0,
    lastTurn: standing.lastTurn?.change,
  }));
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

test('undo steps back through every action of a game, in mid-turn too', () => {
  check(anyRun([...PAD, ...CHANGES, 'reversal']), (run) => {
    let game = run.at(-1);
    for (const earlier of run.slice(0, -1).reverse()) {
      game = undone(game);
      expect(seen(game)).toEqual(seen(earlier));
    }
    expect(attempt(game, { kind: 'undo' }).refusal).toEqual({ code: 'nothingToUndo' });
  });
});

test('undo takes back a change, whatever came before it', () => {
  check(anyGame, anyAction([...CHANGES, 'reversal']), (game, action) => {
    const changed = act(game, action);
    fc.pre(changed.ok);
    expect(seen(undone(changed.value))).toEqual(seen(game));
  });
});

test('reversing a change restores the standings and the turn in progress', () => {
  check(anyGame, anyAction(CHANGES), (game, action) => {
    const changed = act(game, action);
    fc.pre(changed.ok);
    expect(seen(reverse(changed.value, game.entries.length))).toEqual(seen(game));
  });
});

test('whoever is up can always end their turn, and the dice in play are theirs', () => {
  check(anyRun(EVERYTHING), (run) => {
    for (const game of run.filter(up)) {
      expect(game.draft?.player ?? up(game)).toBe(up(game));
      expect(turnLines(replay(taps(game, 'S'))).at(-1)).toMatchObject({
        player: up(game),
        countsAs: 'skip',
      });
    }
  });
});

test('actions survive being sent as JSON, and apply once', () => {
  check(anyGame, fc.constantFrom('1', 'F', '=50', 'S'), (game, text) => {
    const action = actionOn(game, { kind: 'taps', taps: parseTaps(text) }, NOW);
    const next = reduce(game, JSON.parse(JSON.stringify(action)));
    expect(next).toEqual(reduce(game, action));
    fc.pre(next.ok);
    expect(reduce(next.value, action).refusal.code).toBe('repeated');
    expect(reduce(undone(next.value), action).refusal.code).toBe('stale');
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
    for (const player of state.players) {
      const lines = state.lines.filter((line) => line.player === player.id);
      expect(lines.reduce((sum, line) => sum + line.change, startOf(player))).toBe(player.total);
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
  check(anyRun([...PAD, 'seats', 'ruling', 'ending']), (run) => {
    const verdicts = turnLines(replay(run.at(-1))).map((line) => line.countsAs);
    expect(verdicts.filter((countsAs) => countsAs === 'void' || countsAs === 'uncounted')).toEqual(
      [],
    );
  });
});

test('a fixed or a called last round leaves everyone with as many turns', () => {
  const fairRules = anyRules.map((rules) => ({ ...rules, instantWin: 'none', ties: 'shared' }));
  check(anyRun([...PAD, 'ruling', 'undo', 'correction'], fairRules), (run) => {
    const called = attempt(run.at(-1), { kind: 'finishRound' });
    let game = called.ok ? called.value : run.at(-1);
    const { lastRound } = replay(game);
    fc.pre(lastRound !== null);
    while (up(game)) game = taps(game, 'S');
    const state = replay(game);
    for (const { id, paper } of state.players) {
      const counted = turnLines(state).filter((line) => line.player === id && isCounted(line));
      expect((paper?.rounds ?? 0) + counted.length).toBe(lastRound);
    }
  });
});

test('no bank by dice leaves more of them than the rules allow', () => {
  check(anyRun(PAD), (run) => {
    for (const { countsAs, scored, conditions } of turnLines(replay(run.at(-1)))) {
      const { dice = 0 } = scored.throws.at(-1)?.after ?? {};
      const { rules, room } = conditions;
      if (countsAs !== 'bank' || scored.points === room || dice === rules.dice) continue;
      expect(dice).toBeLessThanOrEqual(rules.bankDice ?? rules.dice);
    }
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
    const hasNoWinner = state.isAbandoned || state.players.length === 1;
    expect(state.winners?.length === 0).toBe(!state.up && hasNoWinner);
  });
});
