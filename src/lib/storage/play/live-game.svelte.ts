import type { StoredGame } from '$lib/formats/restore';
import type { Revision } from '$lib/formats/schema/fields';
import type { Note } from '$lib/formats/schema/stored-schema';
import { actionOn, type Action, type Intent } from '$lib/game/actions';
import type { Game } from '$lib/game/record/record';
import { reduce } from '$lib/game/reduce';
import type { Refusal } from '$lib/game/refusals';
import { replay } from '$lib/game/replay/replay';
import type { GameState } from '$lib/game/replay/state';
import { afterPaint } from '$lib/util/after-paint';
import { newId } from '$lib/util/id';
import { commonStart } from '$lib/util/plain-data';
import { faultOf, health } from '../health.svelte';
import type { GameStore, HasSeen } from './game-store';
import { clearNote, dropNote, writeNote } from './journal';

const RETRY_MS = 1500;
/** A write that hangs is reported too, and still waited for. */
const PATIENCE_MS = 4000;

/** What became of the actions that lost to another tab's. */
export type Clash = { copyId: string | null };

/** The other phones that share a game. Its actions go to them, and come back by `replace`. */
export interface Sharers {
  /** The game with this phone's actions that the scorekeeper has yet to confirm, if there are any. */
  readonly ahead: Game | null;
  readonly mayAct: boolean;
  dispatch(action: Action): Refusal | null;
}

/** A game in memory, which every action changes at once and its store follows. */
export class LiveGame {
  #game: Game;
  readonly #store: GameStore;
  clash = $state.raw<Clash | null>(null);
  sharers = $state.raw<Sharers | null>(null);
  readonly #page = newId();
  #actions = 0;
  /** For each page, its latest action that this game includes. A write over any other is refused. */
  #seen: Record<string, number> = {};
  #unsaved: Revision | null = null;
  #savedEntries = 0;
  #saving: Promise<void> | null = null;
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(game: Game, store: GameStore) {
    this.#game = $state.raw(game);
    this.#store = store;
  }

  get game(): Game {
    return this.sharers?.ahead ?? this.#game;
  }

  /** The game as it is saved, which holds nothing that the scorekeeper could still refuse. */
  get confirmed(): Game {
    return this.#game;
  }

  get state(): GameState {
    return replay(this.game);
  }

  get isSaved(): boolean {
    return this.#unsaved === null;
  }

  adopt({ game, revision }: StoredGame): this {
    // Keeping the objects that are known already spares the screen from drawing them again.
    const known = this.#game.entries;
    const grown = game.entries.slice(known.length);
    const entries = grown.length > 0 ? [...known, ...grown] : known;
    const follows = this.isSaved && commonStart(known, game.entries) === known.length;
    const { rules, players } = this.#game;
    this.#game = follows ? { ...game, rules, players, entries } : game;
    if (!this.isSaved) this.#seen = {};
    this.#seen[revision.page] = revision.count;
    this.#savedEntries = game.entries.length;
    this.#unsaved = null;
    return this;
  }

  /** Takes over the actions that a closed page had noted and not saved. */
  resume(note: Note): this {
    this.#seen = note.seen;
    this.#savedEntries = note.from;
    this.#unsaved = note.revision;
    return this;
  }

  /** Does this now, or says why not. */
  act(intent: Intent): Refusal | null {
    return this.dispatch(actionOn(this.game, intent, Date.now()));
  }

  dispatch(action: Action): Refusal | null {
    if (this.sharers) return this.sharers.dispatch(action);
    const next = reduce(this.#game, action);
    if (!next.ok) return next.refusal;
    this.replace(next.value);
    return null;
  }

  /** Makes this the game. Whoever drops entries by it must have kept them elsewhere. */
  replace(game: Game): void {
    this.#savedEntries = Math.min(this.#savedEntries, this.#sharedWith(game));
    this.#game = game;
    this.noteChange();
  }

  /** Journals the game as it now is, and saves it after the paint. */
  noteChange(): void {
    const earlier = this.#unsaved;
    this.#actions += 1;
    const revision = { page: this.#page, count: this.#actions };
    this.clash = null;
    this.#seen[this.#page] = revision.count;
    this.#unsaved = revision;
    const isNoted = this.#note();
    if (isNoted && earlier && earlier.page !== this.#page) clearNote(this.#game.id, earlier);
    // Without a note, every moment before the write is one in which a reload loses the action.
    if (isNoted) void afterPaint().then(() => this.save());
    else void this.save();
  }

  /** Settles once all is saved, or saving has failed and will be tried again. */
  save(): Promise<void> {
    clearTimeout(this.#retry);
    this.#saving ??= this.#drain().finally(() => (this.#saving = null));
    return this.#saving;
  }

  /** Catches up with what other tabs have stored. */
  async refresh(): Promise<void> {
    if (!this.isSaved) return this.save();
    const stored = await this.#store.readUnseen(this.#game.id, this.#hasSeen).catch(() => null);
    if (stored && this.isSaved && !this.#hasSeen(stored.revision)) this.adopt(stored);
  }

  #sharedWith({ entries }: Game): number {
    return entries === this.#game.entries
      ? entries.length
      : commonStart(entries, this.#game.entries);
  }

  readonly #hasSeen: HasSeen = ({ page, count }) => count <= (this.#seen[page] ?? 0);

  /** While the database fails, the note holds the whole game, so that a reload can do without it. */
  #note(): boolean {
    const game = this.#game;
    const revision = this.#unsaved;
    if (!revision) return false;
    const whole = game.id in health.faults && writeNote(game, 0, revision, this.#seen);
    const isNoted = whole || writeNote(game, this.#savedEntries, revision, this.#seen);
    health.isUnjournalled = !isNoted;
    return isNoted;
  }

  async #drain(): Promise<void> {
    const { id } = this.#game;
    while (this.#unsaved) {
      const slow = setTimeout(() => health.report(id, 'failed'), PATIENCE_MS);
      try {
        await this.#write(this.#game, this.#unsaved);
        health.report(id, null);
      } catch (error) {
        health.report(id, faultOf(error));
        if (this.#unsaved?.page === this.#page) this.#note();
        if (!health.outdated) this.#retry = setTimeout(() => this.save(), RETRY_MS);
        return;
      } finally {
        clearTimeout(slow);
      }
    }
  }

  async #write(game: Game, revision: Revision): Promise<void> {
    // One entry that was lost before this player's eyes needs no copy: they are told, and tap again.
    const dispensable = revision.page === this.#page ? 1 : 0;
    const overtaken = await this.#store.write(game, {
      revision,
      hasSeen: this.#hasSeen,
      saved: this.#savedEntries,
      dispensable,
    });
    if (overtaken) {
      const lost = this.#unsaved ?? revision;
      if (lost.page === this.#page || overtaken.copyId) this.clash = { copyId: overtaken.copyId };
      this.adopt(overtaken.stored);
      clearNote(game.id, lost);
    } else {
      this.#savedEntries = this.#sharedWith(game);
      if (this.#unsaved === revision) this.#unsaved = null;
      if (this.isSaved && revision.page === this.#page) dropNote(game.id, this.#page);
      else clearNote(game.id, revision);
    }
  }
}
