import type { StoredGame } from '$lib/formats/restore';
import type { Revision } from '$lib/formats/schema/fields';
import type { Note } from '$lib/formats/schema/stored-schema';
import { actionOn, type Action, type Intent } from '$lib/game/actions';
import type { Game } from '$lib/game/record/record';
import { reduce } from '$lib/game/reduce';
import type { HoldCause, Refusal } from '$lib/game/refusals';
import { replay } from '$lib/game/replay/replay';
import type { GameState } from '$lib/game/replay/state';
import { GameSaver, type Clash } from './game-saver';
import type { GameStore } from './game-store';

/** The other phones that share a game. Its actions go to them, and come back by `replace`. */
export interface GameSharing {
  /** The game with this phone's actions that the scorekeeper has yet to confirm, if there are any. */
  readonly ahead: Game | null;
  readonly mayAct: boolean;
  /** Why this phone's taps are refused just now. It may linger for a moment after they count again. */
  readonly hold: HoldCause | null;
  dispatch(action: Action): Refusal | null;
  /** For a tap that is no action itself, but leads to one. A refusal keeps the hold on. */
  refuseIfHeld(): Refusal | null;
}

/** A game in memory. Every action changes it at once, and it is saved afterwards. */
export class ActiveGame {
  clash = $state.raw<Clash | null>(null);
  sharing = $state.raw<GameSharing | null>(null);
  /** Whether it was in the bin when it was last read. */
  isDeleted = false;
  #game: Game;
  readonly #saver: GameSaver;

  constructor(game: Game, store: GameStore) {
    this.#game = $state.raw(game);
    this.#saver = new GameSaver(game, store, (stored, clash) => {
      this.#game = stored;
      if (clash) this.clash = clash;
    });
  }

  get game(): Game {
    return this.sharing?.ahead ?? this.#game;
  }

  /** The game as it is saved, which holds nothing that the scorekeeper could still refuse. */
  get confirmed(): Game {
    return this.#game;
  }

  get state(): GameState {
    return replay(this.game);
  }

  get isSaved(): boolean {
    return this.#saver.isSaved;
  }

  /** Does this now, or says why not. */
  act(intent: Intent): Refusal | null {
    return this.dispatch(actionOn(this.game, intent, Date.now()));
  }

  dispatch(action: Action): Refusal | null {
    if (this.sharing) return this.sharing.dispatch(action);
    const next = reduce(this.#game, action);
    if (!next.ok) return next.refusal;
    this.replace(next.value);
    return null;
  }

  /** Makes this the game, and saves it. A caller that drops entries must first keep them elsewhere. */
  replace(game: Game): void {
    this.#game = game;
    // The way to a copy stays until it is dismissed, since the next tap may come before anyone has looked.
    if (!this.clash?.copyId) this.clash = null;
    this.#saver.change(game);
  }

  /** Carries on from a game that was read from the store. */
  adopt(stored: StoredGame): this {
    this.isDeleted = stored.deletedAt !== null;
    this.#saver.adopt(stored);
    return this;
  }

  /** Takes over the actions that a closed page had journaled and not saved. */
  resume(note: Note): this {
    this.#saver.resume(note);
    return this;
  }

  /** Settles once all is saved, or saving has failed and will be tried again. */
  save(): Promise<void> {
    return this.#saver.save();
  }

  /** Whether it already includes the write that had this revision. */
  hasSeen(revision: Revision): boolean {
    return this.#saver.hasSeen(revision);
  }

  /** Catches up with what other tabs have stored. */
  refresh(): Promise<void> {
    return this.#saver.refresh();
  }
}
