import { untrack } from 'svelte';
import { lastDeadThrow } from '$lib/game/entering';
import type { Game } from '$lib/game/record/record';
import type { DeadThrow } from '$lib/game/turn/dead-throw';
import { readLocalText, writeLocalText } from '$lib/storage/local';

/** For this long after another phone records a farkle, a tap here may mean the same one. */
const OTHER_PHONE_MS = 3000;
const ANSWERED_KEY = 'farkleAnswered';

/**
 * Identifies a game's last dead throw by the action that recorded it. Each face since was one action, so
 * the key holds while part of the next roll is entered, and changes with any other action.
 */
function deadThrowKey(game: Game): string | null {
  const dead = lastDeadThrow(game);
  return dead && `${game.id}:${game.actionCount - dead.facesSince}`;
}

/** Knows when a tap on Farkle may only repeat what is recorded already. Make it in a component. */
export class FarkleDoubt {
  readonly #game: () => Game;
  /** When the last dead throw arrived from another phone, by this phone's clock. */
  #arrivedAt = -Infinity;

  constructor(game: () => Game, isOwnAction: (id: string | null) => boolean) {
    this.#game = game;
    let known = untrack(game);
    $effect(() => {
      const now = game();
      if (now.lastAction === known.lastAction) return;
      // An action of this phone's that lost to another's is replaced by it, under the same count.
      const isReplaced = now.actionCount <= known.actionCount;
      if (isReplaced || deadThrowKey(now) !== deadThrowKey(known))
        this.#arrivedAt = isOwnAction(now.lastAction) ? -Infinity : Date.now();
      known = now;
    });
  }

  /** The throw that a tap on Farkle may be about, if it came now. */
  find(): DeadThrow | null {
    const dead = lastDeadThrow(this.#game());
    if (!dead || readLocalText(ANSWERED_KEY) === deadThrowKey(this.#game())) return null;
    return dead.isAutomatic || Date.now() - this.#arrivedAt < OTHER_PHONE_MS ? dead : null;
  }

  /** The answer belongs to this phone, since a tap on another may still be the same habit. */
  settle(): void {
    writeLocalText(ANSWERED_KEY, deadThrowKey(this.#game()));
  }
}
