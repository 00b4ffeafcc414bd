import type { StoredGame } from '$lib/formats/restore';
import type { Revision } from '$lib/formats/schema/fields';
import type { Game } from '$lib/game/record/record';

/** Whether a game in memory already includes the action that was stored last. */
export type HasSeen = (revision: Revision) => boolean;

/** Another page wrote first. `copyId` is the copy that this page's unsaved turns were kept in, if any. */
export interface Overtaken {
  stored: StoredGame;
  copyId: string | null;
}

export interface WriteTerms {
  revision: Revision;
  hasSeen: HasSeen;
  /** How many of the game's entries are known to be stored as they are. */
  saved: number;
  /** How many entries may be lost to another page's write without keeping a copy. */
  dispensable: number;
  /** The copy that an earlier state of this game was kept in, when it lost to the same write. */
  copyId: string | null;
}

/** All that a game in play needs of storage. */
export interface GameStore {
  write(game: Game, terms: WriteTerms): Promise<Overtaken | null>;
  /** The stored game, if it has an action that has not been seen. */
  readUnseen(id: string, hasSeen: HasSeen): Promise<StoredGame | null>;
}
