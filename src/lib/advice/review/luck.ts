import {
  afterBlank,
  afterKeep,
  startPosition,
  survivesBlank,
  type Position,
} from '$lib/game/turn/position';
import type { Rules } from '$lib/rules/rules';
import { sameFaces, type Face } from '$lib/scoring/dice';
import { legalKeeps } from '$lib/scoring/keeps';
import type { TurnPosition } from '../question';
import { pointsWorth } from '../turn/points';
import type { TurnTerms } from '../turn/terms';

/** Expectation + luck − choices − forWin is the points banked, less any penalty. */
export interface TurnWeight {
  expectation: number;
  luck: number;
  choices: number;
  /** Points given up rightly, for a better chance to win. */
  forWin: number;
}

/** What must be known of the game and its house rules to weigh a turn. */
interface Circumstances {
  /** How it began, and how it could have begun instead. */
  start?: Position;
  forgone?: Position;
  /** What it scored, where the dice ended it otherwise than in a plain farkle. */
  result?: number;
  /** The throws after which the player gave up points for a better chance to win. */
  justified?: readonly number[];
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
  { start = startPosition(rules), forgone, result, justified = [] }: Circumstances = {},
): TurnWeight {
  const worth = pointsWorth(rules, player);
  const valueOf = (at: TurnPosition): number =>
    Math.max(worth.bank(at) ?? -Infinity, worth.roll(at));
  let position = start;
  const expectation = Math.max(worth.roll(start), worth.roll(forgone ?? start));
  const weight = { expectation, luck: 0, choices: expectation - worth.roll(start), forWin: 0 };
  const charge = (throwIndex: number, cost: number): void => {
    if (cost > LEAST_COST) weight[justified.includes(throwIndex) ? 'forWin' : 'choices'] += cost;
  };

  for (const [throwIndex, { faces, keep }] of throws.entries()) {
    const before = position;
    const isLast = !banked && throwIndex === throws.length - 1;
    if (isLast || (keep.length === 0 && !survivesBlank(rules, before))) break;
    if (keep.length === 0) {
      position = afterBlank(before);
      weight.luck += valueOf(position) - worth.roll(before);
    } else {
      const offers = legalKeeps(rules, faces, before.group)
        .filter(({ points }) => before.points + points <= (player.room ?? Infinity))
        .map((each) => {
          const after = afterKeep(rules, before, each);
          return { faces: each.faces, after, value: valueOf(after) };
        });
      const best = offers.reduce((a, b) => (b.value > a.value ? b : a));
      const taken = offers.find((each) => sameFaces(each.faces, keep));
      if (!taken) throw new RangeError(`${keep.join(' ')} is no keep of ${faces.join(' ')}`);
      position = taken.after;
      weight.luck += best.value - worth.roll(before);
      charge(throwIndex, best.value - taken.value);
    }
    const stops = banked && throwIndex === throws.length - 1;
    charge(throwIndex, valueOf(position) - (stops ? position.points : worth.roll(position)));
  }
  if (!banked) weight.luck += (result ?? -player.penalty) - worth.roll(position);
  return weight;
}
