import { diceNowLeft, lostItsBank, type TurnLine } from '$lib/game/replay/state';
import { isKnown } from '$lib/game/turn/play';
import { isOverTarget, shortfall } from '$lib/game/turn/position';
import { TURN_LIMIT, penaltyAtRisk } from '$lib/rules/rules';
import { legalKeeps } from '$lib/scoring/keeps';

/** One part of why a turn scored what it did. */
export type ScoreReason =
  | { code: 'otherDice'; left: number }
  | { code: 'banked' | 'lost'; points: number }
  | { code: 'gotIn'; needs: number }
  | {
      code:
        | 'atLimit'
        | 'skipped'
        | 'uncounted'
        | 'bust'
        | 'instantWin'
        | 'landed'
        | 'lostItsBank'
        | 'outdatedBust';
    }
  | { code: 'tookOver'; points: number; dice: number }
  | { code: 'firstThrow' | 'wiped'; points: number }
  | { code: 'streakGrewToWipe'; count: number; length: number }
  | { code: 'streakGrew'; count: number; length: number; penalty: number }
  // More rounds than `length` where the streak began under rules that did not punish it.
  | { code: 'streakCost'; rounds: number[]; length: number; penalty: number }
  | { code: 'stoppedAtZero'; points: number }
  | { code: 'belowOpening' | 'belowMinimum'; points: number; needs: number };

function streakReasons({
  streakRounds: rounds,
  penalised,
  before,
  conditions: { rules },
}: TurnLine): ScoreReason[] {
  const { streak, streakWipes } = rules;
  if (!streak) return [];
  if (!penalised)
    return [
      {
        code: streakWipes ? 'streakGrewToWipe' : 'streakGrew',
        count: before.streak + 1,
        ...streak,
      },
    ];
  return [
    streakWipes
      ? { code: 'wiped', points: Math.max(0, before.total) }
      : { code: 'streakCost', rounds, ...streak },
  ];
}

function farkleReasons(line: TurnLine): ScoreReason[] {
  const { scored, firstThrowCost, change, before, conditions } = line;
  const reasons: ScoreReason[] = [{ code: 'lost', points: scored.points }];
  if (firstThrowCost > 0) reasons.push({ code: 'firstThrow', points: firstThrowCost });
  reasons.push(...streakReasons(line));
  const inFull = penaltyAtRisk({ ...conditions.rules, stopAtZero: false }, before, firstThrowCost);
  if (-change < inFull) reasons.push({ code: 'stoppedAtZero', points: Math.abs(change) });
  return reasons;
}

function bankReasons({ scored: { points }, conditions }: TurnLine): ScoreReason[] {
  const { openingScore } = conditions.rules;
  const reasons: ScoreReason[] = [{ code: 'banked', points }];
  if (points === conditions.room) reasons.push({ code: 'landed' });
  else if (!conditions.isIn && openingScore) reasons.push({ code: 'gotIn', needs: openingScore });
  if (points === TURN_LIMIT) reasons.push({ code: 'atLimit' });
  return reasons;
}

/** Whether the dice made a bust that a later change to the record would have spared. */
export function isOutdatedBust({ play, scored, conditions }: TurnLine): boolean {
  const last = scored.throws.at(-1);
  if (play.outcome !== 'bust' || !last) return false;
  const { points, group } = last.before;
  return legalKeeps(conditions.rules, last.faces, group).some(
    (keep) => !isOverTarget(conditions, points + keep.points),
  );
}

export function reasonsOf(line: TurnLine): ScoreReason[] {
  const { opening, points, dice } = line.scored.start;
  if (opening !== 'takeOver' || line.countsAs === 'uncounted') return outcomeReasons(line);
  const left = diceNowLeft(line);
  return [
    lostItsBank(line) ? { code: 'lostItsBank' } : { code: 'tookOver', points, dice },
    ...(left === null ? [] : [{ code: 'otherDice', left } as const]),
    ...outcomeReasons(line),
  ];
}

function outcomeReasons(line: TurnLine): ScoreReason[] {
  switch (line.countsAs) {
    case 'bank':
      return bankReasons(line);
    case 'farkle':
      return farkleReasons(line);
    case 'skip':
      return [{ code: 'skipped' }];
    case 'bust':
      return [{ code: isOutdatedBust(line) ? 'outdatedBust' : 'bust' }];
    case 'instantWin':
    case 'uncounted':
      return [{ code: line.countsAs }];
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
