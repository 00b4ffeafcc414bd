import { POINT_STEP, bankThreshold, hasExactFinish, type Rules } from '$lib/rules/rules';
import { TOTAL_LIMIT } from './record';

/** Beyond these, a total more likely has a zero too many. */
const USUAL_MOST = { targets: 3, perRound: 3000, firstRound: 8000 };

/** Why a typed total cannot be stored, or why the organizer is asked whether it is meant. */
export type TotalProblem =
  | { code: 'notNumber' | 'tooLarge'; mayStand: false; limit: number }
  | {
      code: 'notMultiple' | 'negative' | 'belowLeast' | 'pastTarget' | 'veryHigh';
      mayStand: true;
      limit: number;
    };

function hasPenalties({ streak, blankPenalty, piggybackPenalty }: Rules): boolean {
  return Boolean(streak ?? blankPenalty ?? piggybackPenalty);
}

export function canGoNegative(rules: Rules): boolean {
  return hasPenalties(rules) && !rules.stopAtZero;
}

export function totalProblem(rules: Rules, total: number): TotalProblem | null {
  const { rounds, target } = rules;
  if (Number.isNaN(total)) return { code: 'notNumber', mayStand: false, limit: 0 };
  if (Math.abs(total) > TOTAL_LIMIT)
    return { code: 'tooLarge', mayStand: false, limit: TOTAL_LIMIT };
  const doubt = (
    code: Extract<TotalProblem, { mayStand: true }>['code'],
    limit: number,
  ): TotalProblem => ({
    code,
    mayStand: true,
    limit,
  });
  const least = bankThreshold(rules, false);
  const most = rounds
    ? USUAL_MOST.firstRound + USUAL_MOST.perRound * rounds
    : USUAL_MOST.targets * target;
  if (total % POINT_STEP !== 0) return doubt('notMultiple', POINT_STEP);
  if (total < 0 && !canGoNegative(rules)) return doubt('negative', 0);
  if (total > 0 && total < least && !hasPenalties(rules)) return doubt('belowLeast', least);
  if (hasExactFinish(rules) && total > target) return doubt('pastTarget', target);
  return Math.abs(total) > most ? doubt('veryHigh', most) : null;
}
