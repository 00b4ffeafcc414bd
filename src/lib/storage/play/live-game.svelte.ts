import { newId } from '$lib/game/new-game';
import type { Game } from '$lib/game/record/record';
import type { Checked, Refusal } from '$lib/game/refusals';
import { afterPaint } from '../after-paint';
import { commonStart } from '../common-start';
import { query, transact, type Database, type Revision } from '../database/database';
import { faultOf, health } from '../database/health.svelte';
import { announceWrite, putGame, readStored, type StoredGame } from '../database/stored-games';
import { clearNote, writeNote, type Note } from './journal';

const RETRY_MS = 1500;
/** A write that hangs is reported too, and still waited for. */
const PATIENCE_MS = 4000;

/** What became of the actions that lost to another tab's. */
export type Clash = { copyId: string | null };

/** A game in memory, which every action changes at once and the database follows. */
export class LiveGame {
  game: Game;
  clash = $state.raw<Clash | null>(null);
  readonly #page = newId();
  #actions = 0;
  /** For each page, its latest action that this game includes. A write over any other is refused. */
  #seen: Record<string, number> = {};
  #unsaved: Revision | null = null;
  #savedEntries = 0;
  #saving: Promise<void> | null = null;
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(game: Game) {
    this.game = $state.raw(game);
  }

  get isSaved(): boolean {
    return this.#unsaved === null;
  }

  adopt({ game, revision }: StoredGame): this {
    // Keeping the objects that are known already spares the screen from drawing them again.
    const known = this.game.entries;
    const grown = game.entries.slice(known.length);
    const entries = grown.length > 0 ? [...known, ...grown] : known;
    const follows = this.isSaved && game.entries.length >= known.length;
    this.game = follows ? { ...this.game, advice: game.advice, draft: game.draft, entries } : game;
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

  /** Takes the engine's answer to an action, and passes on a refusal. */
  apply(result: Checked<Game>): Refusal | null {
    if (!result.ok) return result.refusal;
    this.set(result.value);
    return null;
  }

  set(game: Game): void {
    const earlier = this.#unsaved;
    const revision = { page: this.#page, count: (this.#actions += 1) };
    this.game = game;
    this.clash = null;
    this.#seen[this.#page] = revision.count;
    this.#unsaved = revision;
    if (this.#note() && earlier && earlier.page !== this.#page) clearNote(game.id, earlier);
    void afterPaint().then(() => this.save());
  }

  /** Settles once all is saved, or saving has failed and will be tried again. */
  save(): Promise<void> {
    clearTimeout(this.#retry);
    return (this.#saving ??= this.#drain().finally(() => (this.#saving = null)));
  }

  /** Catches up with what other tabs have stored. */
  async refresh(): Promise<void> {
    if (!this.isSaved) return this.save();
    const { id } = this.game;
    const stored = await query(async (db) => {
      const row = await db.games.get(id);
      return row && !this.#hasSeen(row.revision) ? readStored(db, id) : null;
    }).catch(() => null);
    if (stored?.ok && this.isSaved && !this.#hasSeen(stored.value.revision))
      this.adopt(stored.value);
  }

  #hasSeen({ page, count }: Revision): boolean {
    return count <= (this.#seen[page] ?? 0);
  }

  /** While the database fails, the note holds the whole game, so that a reload can do without it. */
  #note(): boolean {
    const { game } = this;
    const revision = this.#unsaved;
    if (!revision) return false;
    const whole = game.id in health.faults && writeNote(game, 0, revision, this.#seen);
    return whole || writeNote(game, this.#savedEntries, revision, this.#seen);
  }

  async #drain(): Promise<void> {
    const { id } = this.game;
    while (this.#unsaved) {
      const slow = setTimeout(() => health.report(id, 'failed'), PATIENCE_MS);
      try {
        await this.#write(this.game, this.#unsaved);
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
    const overtaken = await transact('rw', async (db) => {
      const row = await db.games.get(game.id);
      if (row && !this.#hasSeen(row.revision)) return this.#giveWay(db, revision);
      await putGame(db, game, row?.entryCount ?? 0, revision);
      return null;
    });
    if (overtaken) {
      const lost = this.#unsaved ?? revision;
      if (lost.page === this.#page || overtaken.copyId) this.clash = { copyId: overtaken.copyId };
      this.adopt(overtaken.stored);
      clearNote(game.id, lost);
    } else {
      this.#savedEntries = game.entries.length;
      if (this.#unsaved === revision) this.#unsaved = null;
      clearNote(game.id, revision);
    }
    announceWrite();
  }

  /** Another tab wrote first and wins. Unless the loss is one entry seen here, a copy is kept. */
  async #giveWay(db: Database, revision: Revision): Promise<Clash & { stored: StoredGame }> {
    const stored = await readStored(db, this.game.id);
    if (!stored?.ok) throw new Error('The stored game is damaged');
    const { entries } = this.game;
    const lost = entries.length - commonStart(entries, stored.value.game.entries);
    // Named after the action, since two pages can hold the same unsaved one.
    const copyId =
      lost > Number(revision.page === this.#page) ? `${revision.page}_${revision.count}` : null;
    if (copyId && !(await db.games.get(copyId)))
      await putGame(db, { ...this.game, id: copyId }, 0, revision);
    return { stored: stored.value, copyId };
  }
}
