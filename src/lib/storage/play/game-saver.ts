import type { StoredGame } from '$lib/formats/restore';
import type { Revision } from '$lib/formats/schema/fields';
import type { Note } from '$lib/formats/schema/stored-schema';
import type { Game } from '$lib/game/record/record';
import { afterPaint } from '$lib/util/after-paint';
import { newId } from '$lib/util/id';
import { commonStart } from '$lib/util/plain-data';
import { health } from '../health.svelte';
import { SaveLoop } from '../save-loop';
import type { GameStore, HasSeen } from './game-store';
import { clearNote, dropNote, writeNote } from './game-journal';

/** This page's actions lost to another tab's. `copyId` is where they were kept, if they were. */
export type Clash = { copyId: string | null };

/** Called when the store has a game that must replace the one in memory. */
type OnStored = (game: Game, clash: Clash | null) => void;

function commonEntries(a: Game, b: Game): number {
  return a.entries === b.entries ? a.entries.length : commonStart(a.entries, b.entries);
}

/** Saves one game: to the journal at once, then to its store, trying again until that works. */
export class GameSaver {
  #game: Game;
  readonly #store: GameStore;
  readonly #onstored: OnStored;
  readonly #loop: SaveLoop;
  readonly #page = newId();
  #changes = 0;
  /** For each page, its latest change that this game includes. A write over any other is refused. */
  #seen: Record<string, number> = {};
  #unsaved: Revision | null = null;
  #savedEntries = 0;
  /** Where this page's turns are being kept, from a clash until the copy has them all. */
  #copyId: string | null = null;

  constructor(game: Game, store: GameStore, onstored: OnStored) {
    this.#game = game;
    this.#store = store;
    this.#onstored = onstored;
    this.#loop = new SaveLoop({
      id: game.id,
      isSaved: () => this.isSaved,
      write: () => this.#write(),
      onfailure: () => this.#unsaved?.page === this.#page && this.#journal(),
    });
  }

  get isSaved(): boolean {
    return this.#unsaved === null;
  }

  /** Carries on from a game that was read from the store. Anything unsaved is given up. */
  adopt({ game, revision }: StoredGame, clash: Clash | null = null): void {
    // Keeping the objects that are known already spares the screen from drawing them again.
    const { rules, players, entries: known } = this.#game;
    const added = game.entries.slice(known.length);
    const entries = added.length > 0 ? [...known, ...added] : known;
    const follows = this.isSaved && commonStart(known, game.entries) === known.length;
    this.#game = follows ? { ...game, rules, players, entries } : game;
    if (!this.isSaved) this.#seen = {};
    this.#seen[revision.page] = revision.count;
    this.#savedEntries = game.entries.length;
    this.#unsaved = null;
    this.#copyId = null;
    this.#onstored(this.#game, clash);
  }

  /** Takes over the actions that a closed page had journaled and not saved. */
  resume(note: Note): void {
    this.#seen = note.seen;
    this.#savedEntries = note.from;
    this.#unsaved = note.revision;
  }

  /** Journals the game as it now is, and saves it after the paint. */
  change(game: Game): void {
    const earlier = this.#unsaved;
    this.#savedEntries = Math.min(this.#savedEntries, commonEntries(game, this.#game));
    this.#game = game;
    this.#changes += 1;
    this.#seen[this.#page] = this.#changes;
    this.#unsaved = { page: this.#page, count: this.#changes };
    const isJournaled = this.#journal();
    if (isJournaled && earlier && earlier.page !== this.#page) clearNote(game.id, earlier);
    // Without the journal, a reload at any moment before the write would lose the action.
    if (isJournaled) void afterPaint().then(() => this.save());
    else void this.save();
  }

  /** Settles once all is saved, or saving has failed and will be tried again. */
  save(): Promise<void> {
    return this.#loop.save();
  }

  /** Catches up with what other tabs have stored. */
  async refresh(): Promise<void> {
    if (!this.isSaved) return this.save();
    const stored = await this.#store.readUnseen(this.#game.id, this.hasSeen).catch(() => null);
    if (stored && this.isSaved && !this.hasSeen(stored.revision)) this.adopt(stored);
  }

  readonly hasSeen: HasSeen = ({ page, count }) => count <= (this.#seen[page] ?? 0);

  /** While the database fails, the journal holds the whole game, so that a reload can do without it. */
  #journal(): boolean {
    const game = this.#game;
    const revision = this.#unsaved;
    if (!revision) return false;
    const isWhole = game.id in health.faults && writeNote(game, 0, revision, this.#seen);
    return isWhole || writeNote(game, this.#savedEntries, revision, this.#seen);
  }

  async #write(): Promise<void> {
    const game = this.#game;
    const revision = this.#unsaved;
    if (!revision) return;
    // If a single turn from this page is lost, the player is told and enters it again, with no copy.
    const dispensable = revision.page === this.#page ? 1 : 0;
    const overtaken = await this.#store.write(game, {
      revision,
      hasSeen: this.hasSeen,
      saved: this.#savedEntries,
      dispensable,
      copyId: this.#copyId,
    });
    if (overtaken) {
      const { stored, copyId } = overtaken;
      this.#copyId = copyId;
      // Play went on while this write waited. The next one meets the same clash, with all of that play.
      if (this.#unsaved !== revision) return;
      this.adopt(stored, revision.page === this.#page || copyId ? { copyId } : null);
      clearNote(game.id, revision);
    } else {
      this.#savedEntries = commonEntries(game, this.#game);
      if (this.#unsaved === revision) this.#unsaved = null;
      if (this.isSaved && revision.page === this.#page) dropNote(game.id, this.#page);
      else clearNote(game.id, revision);
    }
  }
}
