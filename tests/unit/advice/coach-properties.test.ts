import fc from 'fast-check';
import { expect, test } from 'vitest';
import { coachGame } from '$lib/advice/review/coach';
import { PRESETS } from '$lib/rules/presets';
import { EVERYTHING, SEEDED, anyRun } from '../support/arbitraries';

/** Each has chances all game, and a target that is quick to solve and to reach. */
const shortRace = fc
  .constantFrom(...Object.values(PRESETS), { ...PRESETS.boxed, ending: 'finishRound' })
  .map((rules) => ({ ...rules, target: 1500 }));
const anyShortGame = anyRun(EVERYTHING, shortRace).map((run) => run.at(-1));

test('any game, with any changes to its record, is coached with chances that add up', () => {
  let charted = 0;
  fc.assert(
    fc.property(anyShortGame, (game) => {
      const { swings, players } = coachGame(game, 'win');
      for (const shares of (swings ?? []).flatMap(({ before, after }) => [before, after])) {
        expect(Object.values(shares).reduce((sum, share) => sum + share)).toBeCloseTo(1, 3);
        expect(Math.min(...Object.values(shares))).toBeGreaterThanOrEqual(-1e-9);
      }
      for (const { sums } of players) expect(sums?.choices ?? 0).toBeGreaterThanOrEqual(-1e-6);
      if (swings) charted += 1;
    }),
    { ...SEEDED, numRuns: 6 },
  );
  expect(charted).toBeGreaterThan(0);
});
