import { FORMAT_VERSION, restoreNote } from '$lib/formats/restore';
import type { Revision } from '$lib/formats/schema/fields';
import type { Note } from '$lib/formats/schema/stored-schema';
import type { Game } from '$lib/game/record/record';
import { health } from '../health.svelte';
import { localKeys, readLocal, readLocalText, writeLocal } from '../local';

// A reload drops queued database writes, so each action is first noted here, synchronously.

const PREFIX = 'unsaved:';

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
  return writeLocal(keyOf(game.id, revision.page), note);
}

/** Clears the note of this revision, unless its page has noted a later one since. */
export function clearNote(gameId: string, { page, count }: Revision): void {
  const noted = restoreNote(readLocal(keyOf(gameId, page)));
  if (noted.ok && noted.value.revision.count <= count) writeLocal(keyOf(gameId, page), null);
}

function reportUnreadable(key: string): void {
  const discard = async (): Promise<void> => void writeLocal(key, null);
  health.reportUnreadable({ kind: 'note', key, found: readLocalText(key), discard });
}

export function reportNote({ head, revision }: Note): void {
  reportUnreadable(keyOf(head.id, revision.page));
}

/** The notes that this version can apply. One from a newer version is left for that version. */
export function readNotes(): Note[] {
  const notes: Note[] = [];
  for (const key of localKeys(PREFIX)) {
    const note = restoreNote(readLocal(key));
    if (!note.ok) reportUnreadable(key);
    else if (note.value.version > FORMAT_VERSION) health.outdated = true;
    else notes.push(note.value);
  }
  return notes;
}
