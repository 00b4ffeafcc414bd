import { parseJson } from '$lib/util/plain-data';
import type { Result } from '$lib/util/result';
import { health } from './health.svelte';
import { localKeys, readLocalText, writeLocalText } from './local';

/** When localStorage is full, sessionStorage may have room. It survives a reload, but not the tab. */
const AREAS = ['localStorage', 'sessionStorage'] as const;

/** A reload drops queued database writes, so each change is first noted here, synchronously. */
export class Journal<Note> {
  readonly #prefix: string;
  readonly #restore: (found: unknown) => Result<Note, unknown>;

  constructor(prefix: string, restore: (found: unknown) => Result<Note, unknown>) {
    this.#prefix = prefix;
    this.#restore = restore;
  }

  /** Returns whether it worked. If not, a notice says that a reload could lose the change. */
  write(name: string, note: Note): boolean {
    const key = this.#prefix + name;
    const text = JSON.stringify(note);
    const isInLocal = writeLocalText(key, text);
    // sessionStorage is read first, so an older note must never be left in it.
    const isNoted = writeLocalText(key, isInLocal ? null : text, 'sessionStorage') || isInLocal;
    health.isUnjournalled = !isNoted;
    return isNoted;
  }

  /** Null if there is none, or it cannot be read. */
  read(name: string): Note | null {
    const note = this.#restore(parseJson(this.#textOf(name)));
    return note.ok ? note.value : null;
  }

  /** Every page's notes by name. One that cannot be read is reported, and stays until it is discarded. */
  readAll(): Map<string, Note> {
    const keys = AREAS.flatMap((area) => localKeys(this.#prefix, area));
    const notes = new Map<string, Note>();
    for (const name of keys.map((key) => key.slice(this.#prefix.length))) {
      const note = this.read(name);
      if (note) notes.set(name, note);
      else this.reportUnreadable(name);
    }
    return notes;
  }

  remove(name: string): void {
    for (const area of AREAS) writeLocalText(this.#prefix + name, null, area);
  }

  reportUnreadable(name: string): void {
    const found = this.#textOf(name);
    // Another tab may have saved and removed it a moment ago.
    if (found === null) return;
    const discard = async (): Promise<void> => this.remove(name);
    health.reportUnreadable({ kind: 'note', key: this.#prefix + name, found, discard });
  }

  #textOf(name: string): string | null {
    const key = this.#prefix + name;
    return readLocalText(key, 'sessionStorage') ?? readLocalText(key);
  }
}
