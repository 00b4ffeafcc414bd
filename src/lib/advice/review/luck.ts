import { afterBlank, afterKeep, startPosition } from '$lib/game/turn/position';
import type { Rules } from '$lib/rules/rules';
import { sameFaces, type Face } from '$lib/scoring/dice';
import { legalKeeps } from '$lib/scoring/keeps';
import type { TurnPosition } from '../question';
import { pointsWorth, type TurnTerms } from '../turn/points';

export interface Choice {
  /** The throw that was kept from, or after which the player banked or rolled. */
  throwIndex: number;
  /** Expected points given up. */
  cost: number;
  kind: 'keep' | 'banked' | 'rolled';
  betterKeep?: Face[];
}

/** Expectation + luck − choices is the points banked, less any penalty. */
export interface TurnWeight {
  expectation: number;
  luck: number;
  choices: number;
  worstChoice: Choice | null;
}

/** Any smaller cost is rounding. */
const LEAST_COST = 1e-6;

/**
 * Splits a legal turn into what the dice gave and what the player gave up. A throw with an empty
 * keep is a farkle or a blank free throw, and needs no faces; every other throw must be whole.
 */
export function weighTurn(
  rules: Rules,
  player: TurnTerms,
  throws: readonly { faces: readonly Face[]; keep: readonly Face[] }[],
  banked: boolean,
): TurnWeight {
  const worth = pointsWorth(rules, player);
  const valueOf = (at: TurnPosition): number =>
    Math.max(worth.bank(at) ?? -Infinity, worth.roll(at));
  let position = startPosition(rules);
  const expectation = worth.roll(position);
  const made: Choice[] = [];
  let luck = 0;

  for (const [throwIndex, { faces, keep }] of throws.entries()) {
    const before = position;
    if (keep.length === 0 && !before.free) break;
    if (keep.length === 0) {
      position = afterBlank(before);
      luck += valueOf(position) - worth.roll(before);
    } else {
      const offers = legalKeeps(rules, faces).map((each) => {
        const after = afterKeep(rules, before, each);
        return { faces: each.faces, after, value: valueOf(after) };
      });
      const best = offers.reduce((a, b) => (b.value > a.value ? b : a));
      const taken = offers.find((each) => sameFaces(each.faces, keep));
      if (!taken) throw new RangeError(`${keep.join(' ')} is no keep of ${faces.join(' ')}`);
      position = taken.after;
      luck += best.value - worth.roll(before);
      const cost = best.value - taken.value;
      made.push({ throwIndex, cost, kind: 'keep', betterKeep: best.faces });
    }
    const stops = banked && throwIndex === throws.length - 1;
    const cost = valueOf(position) - (stops ? position.points : worth.roll(position));
    made.push({ throwIndex, cost, kind: stops ? 'banked' : 'rolled' });
  }
  if (!banked) luck -= player.penalty + worth.roll(position);

  const costly = made.filter(({ cost }) => cost > LEAST_COST).sort((a, b) => b.cost - a.cost);
  const choices = costly.reduce((sum, { cost }) => sum + cost, 0);
  return { expectation, luck, choices, worstChoice: costly[0] ?? null };
}
