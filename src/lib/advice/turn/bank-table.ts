import { POINT_STEP, TURN_LIMIT, leavesTooMany, type Rules } from '$lib/rules/rules';
import type { TurnPosition } from '../question';
import { pointsWorth } from './points';
import type { TurnWorth } from './terms';
import { prefersBank } from './turn-plan';

interface BankRow {
  dice: number;
  farkleChance: number;
  /** The least turn total that is better banked than rolled; null for never. */
  bankAt: number | null;
}

function leastToBank(worth: TurnWorth, diceLeft: Omit<TurnPosition, 'points'>): number | null {
  for (let points = POINT_STEP; points < TURN_LIMIT; points += POINT_STEP) {
    const position = { ...diceLeft, points };
    if (prefersBank(worth.bank(position) ?? 0, worth.roll(position))) return points;
  }
  return null;
}

/** For each number of dice from one up, for a player who is in and risks no penalty. */
export function bankTable(rules: Rules): BankRow[] {
  const worth = pointsWorth(rules, { isIn: true, penalty: 0 });
  return Array.from({ length: rules.dice }, (_, index) => {
    const dice = index + 1;
    const mustRoll =
      dice === rules.dice ? rules.hotDice === 'mustRoll' : leavesTooMany(rules, dice);
    const diceLeft = { dice, free: false, mustRoll };
    return {
      dice,
      farkleChance: worth.farkleChance({ ...diceLeft, points: 0 }),
      bankAt: leastToBank(worth, diceLeft),
    };
  });
}
