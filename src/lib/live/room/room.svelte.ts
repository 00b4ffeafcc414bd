import type { StoredRoom } from '$lib/formats/live/stored-room';
import type { Action } from '$lib/game/actions';
import type { Game } from '$lib/game/record/record';
import type { Refusal } from '$lib/game/refusals';
import { importBackup } from '$lib/storage/library/import';
import type { LiveGame, Sharers } from '$lib/storage/play/live-game.svelte';
import { afterPaint } from '$lib/util/after-paint';
import { newId } from '$lib/util/id';
import { isSameData } from '$lib/util/plain-data';
import { Peer } from '../protocol/peer';
import type { Happening, Host } from '../protocol/seat';
import { Channel } from '../wire/channel';
import { identityOf } from '../wire/identity';
import { findRelays } from '../wire/relay-setup';
import { Mirror } from './mirror.svelte';
import { addRematch, keepAsCopy, readGame } from './own-games';
import { eraseRoom, storeRoom, type Ticket } from './room-store';
import type { RoomStart } from './starts';
import { tableViewOf, type TableView } from './table-view';

/** How long a scorekeeper who has ended the sharing stays, to tell phones that were asleep or cut off. */
const FAREWELL_MS = 600_000;

export interface RoomOwner {
  /** Whether this tab may answer for the room and store it. */
  holds(room: Room): boolean;
  /** Gives the room that is ready to take an action: this one, or one that replaces it. */
  wake(): Room | null;
  /** The table's game has been opened on this phone, as another phone's doing. */
  onmoved(room: Room, from: string | null): void;
  onhappening(happening: Happening): void;
}

/** This page's part in a shared game. It joins the protocol to the relay, to storage and to the screen. */
export class Room implements Sharers {
  view: TableView;
  ahead = $state.raw<Game | null>(null);
  /** Another phone's record that has parted ways with this one, until the table chooses. */
  challenger = $state.raw<Game | null>(null);
  /** Whether something has arrived that could not be read. */
  isGarbled = $state(false);
  ticket: Ticket;
  playedAt: number;
  heardAt: number;

  readonly #owner: RoomOwner;
  readonly #mirror: Mirror;
  readonly #peer: Peer;
  #channel: Channel | null = null;
  #stored: StoredRoom | null = null;
  #hasFailedToStore = false;

  constructor({ ticket, memory, live, playedAt, heardAt }: RoomStart, owner: RoomOwner) {
    this.ticket = ticket;
    this.playedAt = playedAt;
    this.heardAt = heardAt;
    this.#owner = owner;
    this.#mirror = new Mirror(this, (from, displaced) => this.#arrive(from, displaced));
    if (live && memory.edition) this.#mirror.attach(live, memory.edition.game.id);
    this.#peer = new Peer(this.#host(), identityOf(ticket.secretKey, ticket.code), memory);
    this.view = $state.raw(tableViewOf(this.#peer, null));
    this.#show();
  }

  get live(): LiveGame | null {
    return this.#mirror.live;
  }

  get mayAct(): boolean {
    return this.view.part !== 'watcher' && !this.hasEnded;
  }

  get hasEnded(): boolean {
    return this.view.connection === 'ended';
  }

  get isConnected(): boolean {
    return this.#channel !== null;
  }

  /** Whether another tab or an import has changed the game behind the table's back. */
  get isOutOfStep(): boolean {
    return this.#mirror.wasChanged;
  }

  /** The room as it is stored, once it has a game. */
  get snapshot(): StoredRoom | null {
    const { edition, charter, ...memory } = this.#peer.seat.memory;
    const { ticket, playedAt, heardAt } = this;
    const { ids } = this.#mirror;
    return (
      edition &&
      charter &&
      ids && { ...ticket, ...memory, charter, origin: edition.origin, ids, playedAt, heardAt }
    );
  }

  connect(): void {
    this.#channel = new Channel(this.#peer.seat.me, this.ticket, () => this.#relays(), {
      onmessage: (from, text) => this.#whileHeld(() => this.#peer.receive(from, text)),
      ongarbled: () => (this.isGarbled = true),
      onchange: () => this.#onrelay(),
    });
    this.#settle();
  }

  /** For when the connection may have died unnoticed. */
  reconnect(): void {
    this.#channel?.relay.reconnect();
    this.#whileHeld(() => this.#peer.resume());
  }

  /** Call it a few times a second. */
  tick(): void {
    this.#whileHeld(() => undefined);
  }

  dispatch(action: Action): Refusal | null {
    const room = this.#owner.wake();
    if (room !== this)
      return room ? room.dispatch(action) : { code: this.mayAct ? 'stale' : 'watching' };
    const refusal = this.#peer.act(action);
    this.#settle();
    // Signing and sending must not hold up the tap.
    void afterPaint().then(() => this.tick());
    return refusal;
  }

  /** Does anything else that a person asks of the table. */
  command(work: (peer: Peer) => void): void {
    const room = this.#owner.wake();
    if (room === this) this.#whileHeld(() => work(this.#peer));
    else room?.command(work);
  }

  /** Takes the table on to one of this phone's games, if it keeps score. */
  moveTo(live: LiveGame): void {
    const { keeper } = this.#peer;
    if (!keeper || live === this.live) return;
    this.#mirror.attach(live, live.confirmed.id);
    this.#whileHeld(() => keeper.moveTo(live.confirmed));
  }

  /** Ends the sharing, or this phone's part in it. */
  leave(): void {
    if (!this.#peer.hasEnded) this.#peer.leave();
    this.#show();
    if (this.#peer.keeper) setTimeout(() => this.#hangUp(), FAREWELL_MS);
    else this.#hangUp();
    this.#mirror.detach();
  }

  /** Lets go of the game and the relay, and tells nobody. */
  close(): void {
    this.#hangUp();
    this.#mirror.detach();
  }

  #hangUp(): void {
    this.#channel?.relay.close();
    this.#channel = null;
  }

  #host(): Host {
    return {
      now: Date.now,
      newId,
      send: (to, message) => this.#channel?.send(to, message),
      tell: (happening) => this.#owner.onhappening(happening),
      rematch: (game) => this.#rematch(game),
      findGame: readGame,
      file: (game) => void importBackup({ games: [game] }).catch(() => keepAsCopy(game)),
    };
  }

  #rematch(game: Game): void {
    const from = this.live?.confirmed.id ?? null;
    this.moveTo(addRematch(game));
    this.#owner.onmoved(this, from);
  }

  /** The host may have been started again with another relay. While it is out of reach, the last one does. */
  async #relays(): Promise<string[]> {
    const setup = await findRelays();
    if (setup.ok) this.ticket = { ...this.ticket, relays: setup.value.relays };
    return this.ticket.relays;
  }

  #onrelay(): void {
    if (this.#channel?.relay.isUp) this.#whileHeld(() => this.#peer.resume());
    else this.tick();
  }

  #whileHeld(work: () => void): void {
    // After the end there is nothing to hold, and only the end to repeat.
    if (this.#peer.hasEnded) return work();
    if (!this.#channel || !this.#owner.holds(this)) return;
    work();
    this.#peer.speak();
    this.#settle();
    if (this.#peer.hasEnded) this.#hangUp();
  }

  /** Brings the game, the stored room and the screen up to what the protocol now knows. */
  #settle(): void {
    const { seat, follower, hasEnded } = this.#peer;
    const game = seat.memory.edition?.game;
    if (game && this.#mirror.follow(game)) this.playedAt = Date.now();
    this.heardAt = follower ? (follower.heardAt ?? this.heardAt) : Date.now();
    const { snapshot } = this;
    if (snapshot && hasEnded) eraseRoom();
    else if (snapshot) this.#store(snapshot);
    this.#show();
  }

  #store(snapshot: StoredRoom): void {
    this.#stored = storeRoom(snapshot, this.#stored);
    if (!this.#stored && !this.#hasFailedToStore) this.#owner.onhappening({ code: 'notStored' });
    this.#hasFailedToStore ||= !this.#stored;
  }

  #show(): void {
    const { keeper, follower } = this.#peer;
    const view = tableViewOf(this.#peer, this.#channel?.relay ?? null);
    if (!isSameData(view, this.view)) this.view = view;
    this.ahead = this.#mirror.localised(follower?.ahead ?? null);
    this.challenger = keeper?.challenger?.game ?? null;
  }

  #arrive(from: string | null, displaced: Game | null): void {
    if (displaced) this.#owner.onhappening({ code: 'setAside', game: displaced, copy: displaced });
    this.#owner.onmoved(this, from);
    this.#settle();
  }
}
