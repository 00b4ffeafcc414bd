import type { Message } from '../formats/messages';
import type { EndReason, GrantChain, Phone, Rival, Snapshot } from '../formats/sharing-schema';
import type { Key } from '$lib/relay/keys';
import type { Action } from '$lib/game/actions';
import type { Author, Game } from '$lib/game/record/record';
import { commonStart } from '$lib/util/plain-data';
import { compareWithTable } from './game-versions';
import { grantOf, isAllowed, type Identity } from './grants';
import { Hold } from './hold';
import { stepOf } from './snapshot';

/** All that a phone knows of its table, and must still know after a reload. */
export interface Memory {
  /** Both are null until the scorekeeper has first answered. */
  chain: GrantChain | null;
  snapshot: Snapshot | null;
  /** The table's earlier games, from the one during which this phone joined. */
  earlier: Game[];
  phones: Phone[];
  /** The player whose phone this is, if they said. */
  name: string | null;
  /** The id of its open request to keep score. */
  ask: string | null;
  /** Its actions that the scorekeeper has not confirmed, each following the one before. */
  pending: Action[];
  /** Its own record, while that has play which the scorekeeper's lacks. */
  rival: Rival | null;
  /** What to add to this phone's clock to get the time at the table, in milliseconds. */
  clockOffset: number;
  /** Why the sharing is over, once this phone has been told that it is. */
  endReason: EndReason | null;
}

export const NO_MEMORY: Memory = {
  chain: null,
  snapshot: null,
  earlier: [],
  phones: [],
  name: null,
  ask: null,
  pending: [],
  rival: null,
  clockOffset: 0,
  endReason: null,
};

export type LossCause = 'clash' | 'removed' | 'ended';

/** What the person at this phone should be told. A `copy` has turns that are now nowhere else. */
export type PeerEvent =
  | { code: 'lost'; actions: Action[]; cause: LossCause; to: Author | null; copy: Game | null }
  | { code: 'keptHere'; actions: Action[] }
  | { code: 'setAside'; game: Game; copy: Game | null }
  | { code: 'gameSetAside'; game: Game }
  | { code: 'declined' | 'removed' | 'becameKeeper' | 'gaveWay' }
  | { code: 'otherVersion'; theirs: 'older' | 'newer' };

/** All that the protocol needs of the world, so that a test can stand in for it. */
export interface Environment {
  now(): number;
  newId(): string;
  /** To one phone, or with null to all. Any message may be lost, doubled, late or out of order. */
  send(to: Key | null, message: Message): void;
  notify(event: PeerEvent): void;
  /** Makes the rematch of a finished game, with this as its date. */
  newRematch(game: Game, now: number): Game;
}

/** What a phone keeps whether it is the scorekeeper or a follower, and across a change of role. */
export class PeerState {
  readonly env: Environment;
  readonly me: Identity;
  readonly hold: Hold;
  #memory: Memory;

  constructor(env: Environment, me: Identity, memory: Memory) {
    this.env = env;
    this.me = me;
    this.hold = new Hold(env.now);
    this.#memory = memory;
  }

  get memory(): Memory {
    return this.#memory;
  }

  /** The table's games that this phone has, with the current one last. */
  get games(): Game[] {
    const { earlier, snapshot } = this.#memory;
    return snapshot ? [...earlier, snapshot.game] : earlier;
  }

  get mayAct(): boolean {
    const { chain, endReason } = this.#memory;
    return chain !== null && endReason === null && isAllowed(chain, this.me.key);
  }

  /** The time by the first scorekeeper's clock, which dates everything in the record. */
  get tableTime(): number {
    return this.env.now() + this.#memory.clockOffset;
  }

  /** The phone that made the latest action, unless that came before this scorekeeper began. */
  get lastAuthor(): Author | null {
    const { snapshot, chain } = this.#memory;
    if (!snapshot?.game.lastAction || !chain) return null;
    const sender = Object.entries(snapshot.origin.taken).find(
      ([, { id }]) => id === snapshot.game.lastAction,
    );
    if (sender) return this.authorOf(sender[0]) ?? null;
    const isKeepers = stepOf(snapshot) > (snapshot.origin.stretches.at(-1)?.from ?? 0);
    return isKeepers ? (this.authorOf(grantOf(chain).keeper) ?? null) : null;
  }

  authorOf(key: Key): Author | undefined {
    const phone = this.#memory.phones.find((each) => each.key === key);
    return phone && { number: phone.number, name: phone.name };
  }

  /** When a new snapshot has another game, the one that it replaces becomes an earlier game. */
  remember(changes: Partial<Memory>): void {
    const { snapshot } = changes;
    const earlier =
      snapshot && snapshot.origin.past !== this.#memory.snapshot?.origin.past
        ? this.games.filter(({ id }) => snapshot.origin.past.includes(id))
        : this.#memory.earlier;
    this.#memory = { ...this.#memory, earlier, ...changes };
  }

  /** The earlier games that the table would no longer count as such, if it went on with this snapshot. */
  earlierOutside({ origin }: Snapshot): Game[] {
    return this.#memory.earlier.filter(({ id }) => !origin.past.includes(id));
  }

  setEarlier(game: Game): void {
    const { earlier, snapshot } = this.#memory;
    const all = [game, ...earlier];
    const past = snapshot?.origin.past ?? [];
    this.remember({ earlier: past.flatMap((id) => all.find((each) => each.id === id) ?? []) });
  }

  /** Takes the table's versions of earlier games. Returns the ids of those where this phone's goes further, and stays. */
  takeEarlier(games: Game[]): string[] {
    const corrected: string[] = [];
    for (const game of games) {
      const own = this.#memory.earlier.find(({ id }) => id === game.id);
      const relation = own ? compareWithTable(own, game) : 'behind';
      if (relation === 'ahead' && this.mayAct) corrected.push(game.id);
      else {
        this.setEarlier(game);
        if (own && relation !== 'behind') this.setAside(own);
      }
    }
    return corrected;
  }

  /** Gives up a record that the table did not go on with, and keeps whatever turns only it has. */
  setAside(game: Game): void {
    const table = this.games.find(({ id }) => id === game.id);
    if (!table) return this.env.notify({ code: 'gameSetAside', game });
    const hasMore = commonStart(game.entries, table.entries) < game.entries.length;
    this.env.notify({ code: 'setAside', game, copy: hasMore ? game : null });
  }

  setRivalAside(): void {
    const { rival } = this.#memory;
    if (!rival) return;
    for (const game of [...rival.earlier, rival.game]) this.setAside(game);
    this.remember({ rival: null });
  }
}
