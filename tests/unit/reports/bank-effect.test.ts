import fc from 'fast-check';
import { expect, test } from 'vitest';
import { replay } from '$lib/game/replay/replay';
import { bankEffect } from '$lib/reports/bank-effect';
import { SEEDED } from '../support/arbitraries';
import { start, turns } from '../support/table';

test.each([
  [{}, [], 500, 'makes'],
  [{}, [], 10_000, 'startsFinal'],
  [{ ending: 'atOnce' }, [], 10_000, 'wins'],
  [{}, ['=10000'], 9950, 'loses'],
  [{}, ['=10000'], 10_000, 'ties'],
  [{ ties: 'firstThere' }, ['=10000'], 10_000, 'loses'],
  [{}, ['=10000'], 10_050, 'leads'],
  [{}, ['=10000', 'F'], 10_050, 'leadsAndWins'],
  [{ ending: 'challenge' }, ['=10000', 'F'], 10_050, 'leads'],
  [{ ending: 'challenge' }, ['=10000'], 500, 'trails'],
])('under %j, after %j, a bank of %d %s', (changes, played, points, code) => {
  const game = turns(start('boxed', 'ABC', { ties: 'shared', ...changes }), ...played);
  expect(bankEffect(replay(game), points).code).toBe(code);
});

test('what Bank says is what then happens', () => {
  const rules = fc.record({
    ending: fc.constantFrom('others', 'everyone', 'finishRound', 'atOnce', 'challenge'),
    ties: fc.constantFrom('shared', 'firstThere', 'playOff'),
    rounds: fc.constantFrom(null, null, 3),
  });
  const banks = fc.array(fc.constantFrom(0, 500, 1000, 1500), { minLength: 25, maxLength: 25 });
  const property = fc.property(
    rules,
    fc.constantFrom('AB', 'ABC'),
    banks,
    (changes, seats, all) => {
      let game = start('boxed', seats, { target: 2000, ...changes });
      const lost = [];
      for (const points of all) {
        const before = replay(game);
        if (!before.up) break;
        game = turns(game, points ? `=${points}` : 'F');
        if (!points) continue;
        const { code, total } = bankEffect(before, points);
        const { id } = before.up;
        const after = replay(game);
        const best = Math.max(...after.players.map((each) => (each.id === id ? 0 : each.total)));
        expect(after.players.find((each) => each.id === id).total).toBe(total);
        expect(/wins/i.test(code)).toBe(after.winners?.join() === id);
        if (code === 'startsFinal')
          expect([before.final, Boolean(after.final)]).toEqual([null, true]);
        if (code === 'leads') expect(total).toBeGreaterThan(best);
        if (code === 'ties') expect(total).toBe(best);
        if (code === 'loses') lost.push(id);
      }
      expect(lost.filter((id) => replay(game).winners?.includes(id))).toEqual([]);
    },
  );
  fc.assert(property, { ...SEEDED, numRuns: 500 });
});
