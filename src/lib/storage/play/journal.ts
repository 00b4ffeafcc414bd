import { parseJson } from '$lib/formats/flaw';
import { FORMAT_VERSION, restoreNote } from '$lib/formats/restore';
import type { Revision } from '$lib/formats/schema/fields';
import type { Note } from '$lib/formats/schema/stored-schema';
import type { Game } from '$lib/game/record/record';
import { health } from '../health.svelte';
import { localKeys, readLocalText, writeLocalText } from '../local';

// A reload drops queued database writes, so each action is first noted here, synchronously.

const PREFIX = 'unsaved:';

/** When localStorage is full, sessionStorage may have room. It survives a reload, but not the tab. */
const AREAS = ['localStorage', 'sessionStorage'] as const;

function textOf(key: string): string | null {
  return readLocalText(key, 'sessionStorage') ?? readLocalText(key);
}

function remove(key: string): void {
  for (const area of AREAS) writeLocalText(key, null, area);
}

function keyOf(gameId: string, page: string): string {
  return `${PREFIX}${gameId}:${page}`;
}

export function writeNote(
  game: Game,
  from: number,
  revision: Revision,
  seen: Note['seen'],
): boolean {
  const { entries, ...head } = game;
  const note: Note = {
    version: FORMAT_VERSION,
    head,
    from,
    entries: entries.slice(from),
    revision,
    seen,
  };
  const key = keyOf(game.id, revision.page);
  const text = JSON.stringify(note);
  const isInLocal = writeLocalText(key, text);
  // sessionStorage is read first, so an older note must never be left in it.
  return writeLocalText(key, isInLocal ? null : text, 'sessionStorage') || isInLocal;
}

/** Clears this page's note without reading it, for when everything in it is known to be saved. */
export function dropNote(gameId: string, page: string): void {
  remove(keyOf(gameId, page));
}

/** Clears the note of this revision, unless its page has noted a later one since. */
export function clearNote(gameId: string, { page, count }: Revision): void {
  const noted = restoreNote(parseJson(textOf(keyOf(gameId, page))));
  if (noted.ok && noted.value.revision.count <= count) remove(keyOf(gameId, page));
}

function reportUnreadable(key: string): void {
  const discard = async (): Promise<void> => remove(key);
  health.reportUnreadable({ kind: 'note', key, found: textOf(key), discard });
}

export function reportNote({ head, revision }: Note): void {
  reportUnreadable(keyOf(head.id, revision.page));
}

/** The notes that this version can apply. One from a newer version is left for that version. */
export function readNotes(): Note[] {
  const notes: Note[] = [];
  for (const key of new Set(AREAS.flatMap((area) => localKeys(PREFIX, area)))) {
    const note = restoreNote(parseJson(textOf(key)));
    if (!note.ok) reportUnreadable(key);
    else if (note.value.version > FORMAT_VERSION) health.outdated = true;
    else notes.push(note.value);
  }
  return notes;
}
