import { diceNowLeft, lostItsBank, type TurnLine } from '$lib/game/replay/state';
import {
  isOverTarget,
  offerOf,
  startPosition,
  takenOver,
  type Position,
} from '$lib/game/turn/position';

// Which turns can be judged. None of this needs a solver.

/** False where a correction has since made the turn one that could not have been played. */
export function isAsPlayed(line: TurnLine): boolean {
  const { countsAs, play, scored, conditions } = line;
  const passesTarget = countsAs !== 'instantWin' && isOverTarget(conditions, scored.points);
  return (
    countsAs === play.outcome && !passesTarget && !lostItsBank(line) && diceNowLeft(line) === null
  );
}

/** The other way to begin, where there was one and its dice are known. */
export function forgoneStart({ conditions, play }: TurnLine): Position | undefined {
  if (play.tookOver) return startPosition(conditions.rules);
  const offer = offerOf(conditions);
  return offer?.dice ? takenOver(conditions.rules, offer.points, offer.dice) : undefined;
}

/** Whether the record of a turn holds anything that the player chose. */
export function hasChoices(line: TurnLine): boolean {
  const hasKeep = line.play.throws.some(({ keep }) => keep.length > 0);
  return isAsPlayed(line) && (hasKeep || forgoneStart(line) !== undefined);
}
