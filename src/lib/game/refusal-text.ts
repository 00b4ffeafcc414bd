import { POINT_STEP } from '$lib/rules/rules';
import { counted, figure } from '$lib/rules/text';
import { keepRefusalText } from '$lib/scoring/wording';
import type { Refusal } from './refusals';
import type { Shortfall } from './turn/position';

export function thresholdText({ code, needs }: Shortfall): string {
  return `Needs ${figure(needs)} to ${code === 'belowOpening' ? 'get in' : 'bank'}`;
}

export function refusalText(refusal: Refusal): string {
  switch (refusal.code) {
    case 'nothingKept':
    case 'notThrown':
    case 'doesNotScore':
      return keepRefusalText(refusal);
    case 'nothingEntered':
      return 'Enter the dice first';
    case 'nothingScores':
      return 'Nothing entered scores: add the rest, or tap Farkle';
    case 'belowOpening':
    case 'belowMinimum':
      return `${thresholdText(refusal)}: ${figure(refusal.missing)} more`;
    case 'mustRoll':
      return 'Hot dice must be rolled before banking';
    case 'notMultiple':
      return `${figure(refusal.points)} is not a multiple of ${POINT_STEP}`;
    case 'overLimit':
      return `That is over the limit of ${figure(refusal.limit)} points`;
    case 'typedTotal':
      return 'A total is typed: bank it, or go back to the dice';
    case 'tooManyFaces':
      return `That keep leaves ${counted(refusal.extra, 'face')} too many: undo first`;
    case 'nothingToUndo':
      return 'Nothing to undo';
    case 'gameOver':
      return 'The game is over';
    case 'recordFull':
      return `This game is full: a record holds ${figure(refusal.limit)} entries`;
    case 'emptyName':
      return 'Enter a name';
    case 'longName':
    case 'longNote':
      return `Too long: ${refusal.length} characters, and ${refusal.limit} is the most`;
    case 'duplicateName':
      return `The name ${refusal.name} is already taken`;
    case 'tooFewPlayers':
      return `A game needs at least ${refusal.limit} players`;
    case 'tooManyPlayers':
      return `A game has at most ${refusal.limit} players`;
    case 'noPoints':
      return 'Enter the points as a whole number, such as 500';
    case 'emptyNote':
      return 'Add a note that says why';
    case 'midTurn':
      return 'Rules change between turns: finish this turn first';
    case 'finalRound':
      return 'Rules cannot change in the final round';
    case 'targetReached':
      return `The target must be above the leading total, ${figure(refusal.total)}`;
    case 'hasPlayed':
      return `${refusal.name} is on the sheet already, and can leave instead`;
    case 'earlierTurnsFirst':
      return 'The turns before this one must be played or put back first';
    case 'noChange':
      return 'That would change nothing';
  }
}
