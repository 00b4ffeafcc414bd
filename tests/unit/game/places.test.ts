import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { currentTurn } from '$lib/game/draft';
import { replay } from '$lib/game/replay/replay';
import { placesOf } from '$lib/game/turn/places';
import { earlierThrow, turnPoints } from '$lib/game/turn/turn';
import { PAD, SEEDED, anyRun } from '../support/arbitraries';
import { start, taps, tryTap, up } from '../support/table';

/** "carried | groups | in hand" */
function drawn(game) {
  const { carried, groups, faces } = placesOf(game.rules, currentTurn(game));
  return [carried, groups.map(({ keep }) => keep.faces.join('')).join(' '), faces.join('')].join(
    '|',
  );
}

test.each([
  ['444236 153', '0|444|153'],
  ['1 R 1 R 1', '0|1 1|1'],
  ['123456', '0||123456'],
  ['123456 R', '1500||'],
  ['444236 155 15 R 1', '600|15|1'],
])('%s lies on the table as %s', (text, places) => {
  expect(drawn(taps(start('boxed'), text))).toBe(places);
});

test('the places always hold every die, add up, and lead back to their throws', () => {
  const property = fc.property(anyRun(PAD), (run) => {
    for (const game of run.filter(up)) {
      const { rules } = replay(game);
      const turn = currentTurn(game);
      const { carried, inherited, earlier, groups, dice } = placesOf(rules, turn);
      const sum = (of) => groups.reduce((total, { keep }) => total + of(keep), 0);
      expect((inherited?.dice ?? 0) + sum(({ faces }) => faces.length) + dice).toBe(rules.dice);
      expect(carried + (inherited?.points ?? 0) + sum(({ points }) => points)).toBe(
        turn.before.points,
      );
      for (const { keep, back } of [...earlier, ...groups])
        expect(earlierThrow(turn, back).keeps).toContainEqual(keep);
    }
  });
  fc.assert(property, SEEDED);
});

describe('a change to an earlier keep', () => {
  test.each([
    ['reads run-on faces as one throw', '155234 12345 LL0', '0|1|12345', 250],
    ['leaves apart what Roll on set apart', '15 R 1 R 1 R 1 LLL0', '0|1 1 1|1', 400],
    ['does so after false hot dice', '155234 R 115 R 1 LL0', '0|1 115|1', 450],
    ['keeps a later choice of dice', '15 R 15 K1 R 1 LL0', '0|1 5|1', 250],
    ['saves a farkle from a throw that was cut short', '155234 R 123 R 46 LL0', '0|1|12346', 200],
  ])('%s', (_, text, places, points) => {
    const game = taps(start('farkel'), text);
    expect([drawn(game), turnPoints(game.rules, currentTurn(game))]).toEqual([places, points]);
  });

  test.each([
    ['have nothing to keep', '155234 K0 R 1234 R 1'],
    ['end in a farkle that the table never saw', '155234 K0 R 12346 R'],
  ])('is refused where a later throw would then %s', (_, text) => {
    const game = taps(start('farkel'), text);
    expect(tryTap(game, 'LL012').refusal).toEqual({ code: 'laterThrows' });
  });
});
