import { lastDeadThrow } from '$lib/game/entering';
import type { Game } from '$lib/game/record/record';
import type { DeadThrow } from '$lib/game/turn/dead-throw';
import { readLocalText, writeLocalText } from '$lib/storage/local';

const ANSWERED_KEY = 'farkleAnswered';

/**
 * Identifies a game's last dead throw by the action that recorded it. Each face since was one action, so
 * the key holds while part of the next roll is entered, and changes with any other action.
 */
function deadThrowKey(game: Game): string | null {
  const dead = lastDeadThrow(game);
  return dead && `${game.id}:${game.actionCount - dead.facesSince}`;
}

/** The throw that the app has called dead by itself, if a tap on Farkle now may only repeat that. */
export function throwInDoubt(game: Game): DeadThrow | null {
  const dead = lastDeadThrow(game);
  return dead && readLocalText(ANSWERED_KEY) !== deadThrowKey(game) ? dead : null;
}

/** The answer belongs to this phone, since a tap on another may still be the same habit. */
export function settleDoubt(game: Game): void {
  writeLocalText(ANSWERED_KEY, deadThrowKey(game));
}
