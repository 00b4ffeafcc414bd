import type { KeepRefusal } from '$lib/scoring/keeps';
import type { Result } from '$lib/util/result';
import type { Author } from './record/record';

/** What another phone has just done in a shared game, so that this one must wait a moment. */
export interface HoldCause {
  by: Author | null;
  did: 'enter' | 'endTurn' | 'change';
}

export type Refusal =
  | KeepRefusal
  | { code: 'nothingEntered' }
  | { code: 'nothingTyped' }
  | { code: 'nothingScores' }
  | { code: 'belowOpening' | 'belowMinimum'; needs: number; missing: number }
  | { code: 'mustRoll' | 'mustConfirm' | 'mustRetry' | 'mustScore' }
  | { code: 'diceLeft'; most: number }
  | { code: 'onlyOver' | 'noOffer' | 'emptyTeam' }
  | { code: 'notMultiple'; points: number }
  | { code: 'overLimit'; limit: number }
  | { code: 'typedTotal' }
  | { code: 'tooManyFaces'; extra: number }
  | { code: 'laterThrows' }
  | { code: 'nothingToUndo' }
  | { code: 'gameOver' }
  | { code: 'recordFull'; limit: number }
  | { code: 'emptyName' | 'invisibleName' }
  | { code: 'seatedAlready' }
  | { code: 'longName' | 'longNote'; length: number; limit: number }
  | { code: 'duplicateName'; name: string }
  | { code: 'tooFewPlayers' | 'tooManyPlayers'; limit: number }
  | { code: 'noPoints' }
  | { code: 'emptyNote' }
  | { code: 'midTurn' }
  | { code: 'startTooHigh' | 'paperTooHigh'; target: number }
  | { code: 'badRound' | 'badStreak'; most: number }
  | { code: 'roundsPlayed'; round: number }
  | { code: 'finalRound' | 'lastRound' }
  | { code: 'targetReached'; total: number }
  | { code: 'pastTarget'; room: number }
  | { code: 'hasPlayed'; name: string }
  | { code: 'earlierTurnsFirst' }
  | { code: 'noTurnLeft' }
  | { code: 'turnUnfinished' }
  | { code: 'badRules' }
  | { code: 'notInGame' }
  | { code: 'watching' | 'tooFarAhead' }
  | ({ code: 'held' } & HoldCause)
  | { code: 'repeated' }
  | { code: 'stale' }
  | { code: 'noChange' };

export type Checked<Value> = Result<Value, Refusal>;
