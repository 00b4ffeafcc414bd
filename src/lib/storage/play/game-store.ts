import type { StoredGame } from '$lib/formats/restore';
import type { Revision } from '$lib/formats/schema/fields';
import type { Game } from '$lib/game/record/record';

/** Whether a game in memory already includes the action that was stored last. */
export type HasSeen = (revision: Revision) => boolean;

/** Another page wrote first. `copyId` is where the play that lost was kept, if it was. */
export interface Overtaken {
  stored: StoredGame;
  copyId: string | null;
}

/** All that a game in play needs of the place where it is kept. */
export interface GameStore {
  /** Up to `dispensable` entries may be lost to another page's write without keeping a copy. */
  write(
    game: Game,
    revision: Revision,
    hasSeen: HasSeen,
    dispensable: number,
  ): Promise<Overtaken | null>;
  /** The stored game, if it has an action that has not been seen. */
  readUnseen(id: string, hasSeen: HasSeen): Promise<StoredGame | null>;
}
