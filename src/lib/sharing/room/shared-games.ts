import type { GameIds, StoredRoom } from '../formats/stored-room';
import type { Game } from '$lib/game/record/record';
import type { Library, OpenGame } from './platform';

/** One of the table's games on this phone. */
interface Link {
  ids: GameIds;
  /** Null for an earlier game that has been erased here, which is not brought back. */
  open: OpenGame | null;
  /** The game as the protocol last knew it, under the table's id. Null until it has been compared. */
  known: Game | null;
}

function withId(game: Game, id: string): Game {
  return game.id === id ? game : { ...game, id };
}

function isSameVersion(a: Game, b: Game | null): boolean {
  return a.lastAction === b?.lastAction && a.entries.length === b.entries.length;
}

/** Keeps the games that this phone shows and saves the same as the table's. Its methods take the table's ids. */
export class SharedGames {
  readonly #library: Library;
  readonly #links = new Map<string, Link>();
  readonly #merging = new Set<string>();
  readonly #renamed = new WeakMap<Game, Game>();

  constructor(library: Library) {
    this.#library = library;
  }

  /** The games of a stored room, up to date. Null if storage does not answer. */
  static async open(library: Library, room: StoredRoom): Promise<SharedGames | null> {
    const all = [...room.earlierIds, room.ids];
    const found = await Promise.all(all.map(({ local }) => library.find(local)));
    if (found.includes('unavailable')) return null;
    const games = new SharedGames(library);
    for (const [index, open] of found.entries())
      games.#links.set(all[index].shared, {
        ids: all[index],
        open: typeof open === 'string' ? null : open,
        known: null,
      });
    await library.refresh(games.all);
    return games;
  }

  get all(): OpenGame[] {
    return [...this.#links.values()].flatMap(({ open }) => open ?? []);
  }

  /** Whether every game of the table has reached this phone's library. */
  get isSettled(): boolean {
    return this.#merging.size === 0;
  }

  get(id: string): OpenGame | null {
    return this.#links.get(id)?.open ?? null;
  }

  idsOf(id: string): GameIds | null {
    return this.#links.get(id)?.ids ?? null;
  }

  sharedIdOf(local: string): string | null {
    return [...this.#links.values()].find(({ ids }) => ids.local === local)?.ids.shared ?? null;
  }

  /** One of the table's games under its id on this phone. */
  asLocal(game: Game): Game {
    const renamed = this.#renamed.get(game) ?? withId(game, this.idsOf(game.id)?.local ?? game.id);
    this.#renamed.set(game, renamed);
    return renamed;
  }

  /** Makes one of this phone's games one of the table's, and returns it. */
  link(open: OpenGame): Game {
    const game = open.confirmed;
    this.#links.set(game.id, { ids: { shared: game.id, local: game.id }, open, known: game });
    return game;
  }

  /** This phone's version of a game, for the protocol to know from now on. */
  read(id: string): Game | null {
    const link = this.#links.get(id);
    if (!link?.open) return null;
    link.known = withId(link.open.confirmed, id);
    return link.known;
  }

  /** The games that something other than the protocol has changed since they were last read or written. */
  readChanged(): Game[] {
    return [...this.#links]
      .filter(([, { open, known }]) => open && !isSameVersion(open.confirmed, known))
      .flatMap(([id]) => this.read(id) ?? []);
  }

  /**
   * Makes this phone's games the same as these, and lets go of any whose id is not in `ids`.
   * A game that is new here takes a moment to merge into the library, after which `onmerged` is called.
   */
  write(games: Game[], ids: string[], onmerged: () => void): void {
    for (const id of this.#links.keys()) if (!ids.includes(id)) this.#links.delete(id);
    for (const game of games) {
      const link = this.#links.get(game.id);
      if (!link) void this.#merge(game, onmerged);
      // Saving a game would take it out of the bin.
      else if (link.open && !link.open.isDeleted && !isSameVersion(game, link.known)) {
        link.known = game;
        link.open.replace(this.asLocal(game));
      }
    }
  }

  async #merge(game: Game, onmerged: () => void): Promise<void> {
    if (this.#merging.has(game.id)) return;
    this.#merging.add(game.id);
    const open = await this.#library.merge(game);
    this.#merging.delete(game.id);
    this.#links.set(game.id, {
      ids: { shared: game.id, local: open.confirmed.id },
      open,
      known: null,
    });
    onmerged();
  }
}
