import * as v from 'valibot';
import { CountSchema, EntriesSchema, HeadSchema, IdSchema, read } from '$lib/formats/schema';
import type { Game } from '$lib/game/record/record';
import type { Revision } from '../database/database';
import { RevisionSchema } from '../database/stored-games';
import { localKeys, readLocal, writeLocal } from '../local';

// A reload drops queued database writes, so each action is first noted here, synchronously.

const NoteSchema = v.object({
  version: v.literal(1),
  head: HeadSchema,
  /** The entries from this one on; those before it are in the database. */
  from: CountSchema,
  entries: EntriesSchema,
  revision: RevisionSchema,
  seen: v.record(IdSchema, CountSchema),
});

export type Note = v.InferOutput<typeof NoteSchema>;

function keyOf(gameId: string, page: string): string {
  return `unsaved:${gameId}:${page}`;
}

export function writeNote(
  game: Game,
  from: number,
  revision: Revision,
  seen: Note['seen'],
): boolean {
  const { entries, ...head } = game;
  const note: Note = { version: 1, head, from, entries: entries.slice(from), revision, seen };
  return writeLocal(keyOf(game.id, revision.page), note);
}

/** Clears the note of this revision, unless its page has noted a later one since. */
export function clearNote(gameId: string, { page, count }: Revision): void {
  const noted = read(v.object({ revision: RevisionSchema }), readLocal(keyOf(gameId, page)));
  if (noted.ok && noted.value.revision.count <= count) writeLocal(keyOf(gameId, page), null);
}

export function readNotes(): Note[] {
  return localKeys('unsaved:').flatMap((key) => {
    const note = read(NoteSchema, readLocal(key));
    return note.ok ? [note.value] : [];
  });
}
