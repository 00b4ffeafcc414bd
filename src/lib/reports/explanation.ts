import type { TurnLine } from '$lib/game/replay/state';
import { isKnown } from '$lib/game/turn/play';
import { shortfall } from '$lib/game/turn/position';
import { TURN_LIMIT } from '$lib/rules/rules';
import { figure, listed, numberWord } from '$lib/rules/text';

function farkleReasons({
  scored,
  streakRounds,
  penalised,
  change,
  conditions,
}: TurnLine): string[] {
  const { streak } = conditions.rules;
  const lost = scored.points
    ? `A farkle lost the turn’s ${figure(scored.points)} points.`
    : 'A farkle scores nothing.';
  if (!streak) return [lost];
  const length = numberWord(streak.length);
  if (!penalised) {
    return [
      lost,
      `That made ${numberWord(streakRounds.length)} in a row; ${length} cost ${figure(streak.penalty)}.`,
    ];
  }
  const rounds = listed(streakRounds.map(String));
  const floor =
    -change < streak.penalty ? ` Totals stop at zero, so ${figure(-change)} came off.` : '';
  return [
    lost,
    `The farkles in rounds ${rounds} made ${length} in a row, which costs ${figure(streak.penalty)}.${floor}`,
  ];
}

function bankReasons({ scored, conditions }: TurnLine): string[] {
  const { openingScore } = conditions.rules;
  const reasons = [`Banked ${figure(scored.points)}.`];
  if (!conditions.isIn && openingScore)
    reasons.push(`That met the opening score of ${figure(openingScore)}.`);
  if (scored.points === TURN_LIMIT) reasons.push('That is the most that one turn can score.');
  return reasons;
}

/** Why a turn scored what it did. */
export function reasonsOf(line: TurnLine): string[] {
  switch (line.verdict) {
    case 'bank':
      return bankReasons(line);
    case 'farkle':
      return farkleReasons(line);
    case 'skip':
      return ['The turn was skipped. It is no farkle, and a streak carries on.'];
    case 'uncounted':
      return [
        'After a change to the record this turn falls after the end. It is kept, and not counted.',
      ];
    case 'void': {
      const missing = shortfall(line.conditions, line.scored.points);
      const threshold = missing?.code === 'belowOpening' ? 'opening score' : 'turn minimum';
      const below = `${figure(line.scored.points)} is below the ${threshold} of ${figure(missing?.needs ?? 0)}`;
      return [`After a change to the record, ${below}. It scores nothing, and is no farkle.`];
    }
  }
}

/** Which of the ways to enter a turn was used, so that nothing claims faces that were not entered. */
export function wayOf({ play, scored }: TurnLine): string | null {
  if (play.typed !== null) return 'Entered as a total, so its dice are not known.';
  return scored.throws.every(isKnown)
    ? null
    : 'Only the scoring dice were entered for some throws.';
}
