import type { TurnLine } from '$lib/game/replay/state';
import { isKnown } from '$lib/game/turn/play';
import { shortfall } from '$lib/game/turn/position';
import { TURN_LIMIT } from '$lib/rules/rules';

/** One part of why a turn scored what it did. */
export type Reason =
  | { code: 'banked' | 'lost'; points: number }
  | { code: 'gotIn'; needs: number }
  | { code: 'atLimit' | 'skipped' | 'uncounted' }
  | { code: 'streakGrew'; count: number; length: number; penalty: number }
  // More rounds than `length` where the streak began under rules that did not punish it.
  | { code: 'streakCost'; rounds: number[]; length: number; penalty: number }
  | { code: 'stoppedAtZero'; points: number }
  | { code: 'belowOpening' | 'belowMinimum'; points: number; needs: number };

function farkleReasons({
  scored,
  streakRounds,
  penalised,
  change,
  conditions,
}: TurnLine): Reason[] {
  const { streak } = conditions.rules;
  const reasons: Reason[] = [{ code: 'lost', points: scored.points }];
  if (!streak) return reasons;
  if (!penalised)
    return [...reasons, { code: 'streakGrew', count: streakRounds.length, ...streak }];
  reasons.push({ code: 'streakCost', rounds: streakRounds, ...streak });
  if (-change < streak.penalty) reasons.push({ code: 'stoppedAtZero', points: Math.abs(change) });
  return reasons;
}

function bankReasons({ scored: { points }, conditions }: TurnLine): Reason[] {
  const { openingScore } = conditions.rules;
  const reasons: Reason[] = [{ code: 'banked', points }];
  if (!conditions.isIn && openingScore) reasons.push({ code: 'gotIn', needs: openingScore });
  if (points === TURN_LIMIT) reasons.push({ code: 'atLimit' });
  return reasons;
}

export function reasonsOf(line: TurnLine): Reason[] {
  switch (line.verdict) {
    case 'bank':
      return bankReasons(line);
    case 'farkle':
      return farkleReasons(line);
    case 'skip':
      return [{ code: 'skipped' }];
    case 'uncounted':
      return [{ code: 'uncounted' }];
    case 'void': {
      const { points } = line.scored;
      const missing = shortfall(line.conditions, points);
      return missing ? [{ code: missing.code, needs: missing.needs, points }] : [];
    }
  }
}

/** How much of a turn was entered, so that nothing claims faces that were not. */
export function wayOf({ play, scored }: TurnLine): 'everyFace' | 'scoringDice' | 'total' {
  if (play.typed !== null) return 'total';
  return scored.throws.every(isKnown) ? 'everyFace' : 'scoringDice';
}
