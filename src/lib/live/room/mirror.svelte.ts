import type { StoredRoom } from '$lib/formats/live/stored-room';
import type { Game } from '$lib/game/record/record';
import { mergeCopies } from '$lib/reports/merge-copies';
import type { LiveGame, Sharers } from '$lib/storage/play/live-game.svelte';
import { admit } from './own-games';

/** The table's game has been opened in place of another. `displaced` has play that only this phone had. */
type OnMoved = (from: string | null, displaced: Game | null) => void;

/** Keeps the game that this phone shows and saves the same as the table's. */
export class Mirror {
  live = $state.raw<LiveGame | null>(null);
  readonly #sharers: Sharers;
  readonly #onmoved: OnMoved;
  readonly #renamed = new WeakMap<Game, Game>();
  #sharedId: string | null = null;
  /** The table's game, and this phone's as it was last left. */
  #latest: Game | null = null;
  #written: Game | null = null;

  constructor(sharers: Sharers, onmoved: OnMoved) {
    this.#sharers = sharers;
    this.#onmoved = onmoved;
  }

  /** Null while the table's game is still being opened here. */
  get ids(): StoredRoom['ids'] | null {
    if (!this.live || !this.#sharedId || this.#latest?.id !== this.#sharedId) return null;
    return { shared: this.#sharedId, local: this.live.confirmed.id };
  }

  get wasChanged(): boolean {
    return this.ids !== null && this.live?.confirmed.lastAction !== this.#written?.lastAction;
  }

  /** The table's game under its id on this phone. */
  localised(game: Game | null): Game | null {
    const { ids } = this;
    if (!game || game.id !== ids?.shared) return null;
    if (ids.local === game.id) return game;
    if (!this.#renamed.has(game)) this.#renamed.set(game, { ...game, id: ids.local });
    return this.#renamed.get(game) ?? null;
  }

  attach(live: LiveGame, sharedId: string): void {
    this.detach();
    live.sharers = this.#sharers;
    this.live = live;
    this.#sharedId = sharedId;
    this.#written = live.confirmed;
    this.#latest =
      sharedId === live.confirmed.id ? live.confirmed : { ...live.confirmed, id: sharedId };
  }

  detach(): void {
    if (this.live?.sharers === this.#sharers) this.live.sharers = null;
    this.live = null;
    this.#latest = null;
  }

  /** Returns whether the game has changed. */
  follow(game: Game): boolean {
    const before = this.#latest;
    const isSameGame = game.id === before?.id;
    if (isSameGame && game.lastAction === before.lastAction && game.entries === before.entries)
      return false;
    this.#latest = game;
    const local = this.localised(game);
    if (local) {
      this.live?.replace(local);
      this.#written = local;
    } else if (!isSameGame) void this.#open(game);
    return true;
  }

  async #open(first: Game): Promise<void> {
    const live = await admit(first);
    const game = this.#latest;
    if (game?.id !== first.id) return;
    const from = this.live?.confirmed.id ?? null;
    const own = { ...live.confirmed, draft: null };
    const table = { ...game, draft: null };
    this.attach(live, game.id);
    this.#onmoved(from, mergeCopies(table, own) === table ? null : own);
  }
}
