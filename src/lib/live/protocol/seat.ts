import type { Message } from '$lib/formats/live/messages';
import type { Charter, Edition, Key, Phone } from '$lib/formats/live/sharing-schema';
import type { Action } from '$lib/game/actions';
import type { Author, Game } from '$lib/game/record/record';
import { commonStart } from '$lib/util/plain-data';
import { grantOf, type Identity } from './charter';
import { stepOf } from './edition';

/** All that a phone knows of its table, and must still know after a reload. */
export interface Memory {
  /** Both are null until the scorekeeper has first answered. */
  charter: Charter | null;
  edition: Edition | null;
  phones: Phone[];
  /** The player whose phone this is, if they said. */
  name: string | null;
  /** The id of its open request to keep score. */
  ask: string | null;
  /** Its actions that the scorekeeper has not confirmed, each following the one before. */
  pending: Action[];
  /** Its earlier record, while that has play which the scorekeeper's lacks. */
  rival: Edition | null;
  /** Earlier games of this table that it has yet to fetch. */
  lacking: string[];
}

export const NO_MEMORY: Memory = {
  charter: null,
  edition: null,
  phones: [],
  name: null,
  ask: null,
  pending: [],
  rival: null,
  lacking: [],
};

/** What a person at this phone should be told. A `copy` has entries that are now nowhere else. */
export type Happening =
  | {
      code: 'lost';
      actions: Action[];
      cause: 'clash' | 'removed' | 'ended';
      to: Author | null;
      copy: Game | null;
    }
  | { code: 'setAside'; game: Game; copy: Game | null }
  | { code: 'notStored' | 'declined' | 'removed' | 'becameKeeper' | 'gaveWay' }
  | { code: 'otherVersion'; theirs: 'older' | 'newer' };

/** All that the protocol needs of the world, so that a test can stand in for it. */
export interface Host {
  now(): number;
  newId(): string;
  /** To one phone, or with null to all. Any message may be lost, doubled, late or out of order. */
  send(to: Key | null, message: Message): void;
  tell(happening: Happening): void;
  /** Starts a rematch that another phone asked for, and moves the table to it. */
  rematch(game: Game): void;
  findGame(id: string): Promise<Game | null>;
  /** Merges a game that is not the present one into this phone's history. */
  file(game: Game): void;
}

/** A phone's place at the table, whichever part it plays there. */
export class Seat {
  readonly host: Host;
  readonly me: Identity;
  #memory: Memory;

  constructor(host: Host, me: Identity, memory: Memory) {
    this.host = host;
    this.me = me;
    this.#memory = memory;
  }

  get memory(): Memory {
    return this.#memory;
  }

  remember(changes: Partial<Memory>): void {
    this.#memory = { ...this.#memory, ...changes };
  }

  authorOf(key: Key): Author | undefined {
    const phone = this.#memory.phones.find((each) => each.key === key);
    return phone && { number: phone.number, name: phone.name };
  }

  /** The phone that made the latest action, unless that came before this scorekeeper began. */
  get lastAuthor(): Author | null {
    const { edition, charter } = this.#memory;
    if (!edition?.game.lastAction || !charter) return null;
    const sender = Object.entries(edition.origin.taken).find(
      ([, { id }]) => id === edition.game.lastAction,
    );
    if (sender) return this.authorOf(sender[0]) ?? null;
    const isKeepers = stepOf(edition) > (edition.origin.stretches.at(-1)?.from ?? 0);
    return isKeepers ? (this.authorOf(grantOf(charter).keeper) ?? null) : null;
  }

  /** Gives up a record that the table did not go on with, and keeps whatever turns only it has. */
  setAside(game: Game): void {
    const present = this.#memory.edition?.game;
    if (present?.id !== game.id) this.host.file(game);
    const hasMore =
      present?.id === game.id && commonStart(game.entries, present.entries) < game.entries.length;
    this.host.tell({ code: 'setAside', game, copy: hasMore ? game : null });
  }
}
