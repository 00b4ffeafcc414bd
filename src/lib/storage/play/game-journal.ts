import { FORMAT_VERSION, restoreNote } from '$lib/formats/restore';
import type { Revision } from '$lib/formats/schema/fields';
import type { Note } from '$lib/formats/schema/stored-schema';
import type { Game } from '$lib/game/record/record';
import { health } from '../health.svelte';
import { Journal } from '../journal';

/** Each page has one note for each game, with all of its actions that are not saved yet. */
const journal = new Journal('unsaved:', restoreNote);

function nameOf(gameId: string, page: string): string {
  return `${gameId}:${page}`;
}

export function writeNote(
  { entries, ...head }: Game,
  from: number,
  revision: Revision,
  seen: Note['seen'],
): boolean {
  return journal.write(nameOf(head.id, revision.page), {
    version: FORMAT_VERSION,
    head,
    from,
    entries: entries.slice(from),
    revision,
    seen,
  });
}

/** Clears this page's note without reading it, for when everything in it is known to be saved. */
export function dropNote(gameId: string, page: string): void {
  journal.remove(nameOf(gameId, page));
}

/** Clears the note of this revision, unless its page has noted a later one since. */
export function clearNote(gameId: string, { page, count }: Revision): void {
  const noted = journal.read(nameOf(gameId, page));
  if (noted && noted.revision.count <= count) dropNote(gameId, page);
}

export function reportNote({ head, revision }: Note): void {
  journal.reportUnreadable(nameOf(head.id, revision.page));
}

/** The notes that this version can apply. One from a newer version is left for that version. */
export function readNotes(): Note[] {
  const notes = [...journal.readAll().values()];
  const usable = notes.filter(({ version }) => version <= FORMAT_VERSION);
  if (usable.length < notes.length) health.outdated = true;
  return usable;
}
