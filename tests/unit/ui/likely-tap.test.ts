import fc from 'fast-check';
import { expect, test } from 'vitest';
import { currentTurn } from '$lib/game/draft';
import { replay } from '$lib/game/replay/replay';
import { conditionsOf } from '$lib/game/replay/state';
import { viewOf } from '$lib/game/turn/view';
import { likelyTap } from '$lib/ui/game/pad/likely-tap';
import { NO_STAKES } from '$lib/ui/game/pad/stakes';
import { PAD, SEEDED, anyRun } from '../support/arbitraries';
import { start, taps, tryTap, up } from '../support/table';

const view = (game) => viewOf(conditionsOf(replay(game)), currentTurn(game));

test.each([
  ['23', undefined, null],
  ['152346', undefined, 'roll'],
  ['555234', undefined, 'bank'],
  ['555234', 'roll', 'roll'],
  ['555234', 'elsewhere', null],
  ['555234 R', undefined, null],
  ['223344', undefined, 'roll'],
  ['223344 223466', undefined, 'bank'],
  ['223344 223466', 'roll', null],
  ['=30', undefined, null],
  ['=500', undefined, 'bank'],
])('after %s, prompted to %s, the loud button is %s', (text, prompt, loud) => {
  expect(likelyTap(view(taps(start('joey-bernie'), text)), NO_STAKES, prompt)).toBe(loud);
});

test('the loud button is never one that would be refused', () => {
  const prompts = fc.constantFrom(undefined, 'roll', 'bank');
  const property = fc.property(anyRun(PAD), prompts, fc.nat(1), (run, prompt, behind) => {
    for (const game of run.filter(up)) {
      const loud = likelyTap(view(game), { ...NO_STAKES, behind }, prompt);
      if (loud) expect(tryTap(game, loud === 'roll' ? 'R' : 'B').ok).toBe(true);
    }
  });
  fc.assert(property, SEEDED);
});
