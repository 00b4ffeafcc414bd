import type { EndReason } from '../formats/sharing-schema';
import type { StoredRoom } from '../formats/stored-room';
import type { Action } from '$lib/game/actions';
import type { Refusal } from '$lib/game/refusals';
import type { Peer } from '../protocol/peer';
import { TIMING } from '../protocol/timing';
import type { Platform, OpenGame } from './platform';
import { EndedRooms } from './ended-rooms';
import { Room, type RoomStart } from './room';
import { RoomScreen } from './room-screen.svelte';
import { asFounder, asGuest, asStored } from './room-starts';
import { RoomStore } from './room-store';
import { SharedGames } from './shared-games';
import { TabLock } from './tab-lock';

/**
 * `connected`: this tab holds the connection, and stores the room. `standby`: another tab does, and this one
 * shows what is stored. `ended`: the scorekeeper ended the sharing, and the screen still says so.
 */
type State =
  | { kind: 'none' }
  | { kind: 'connected' | 'ended'; room: Room }
  | { kind: 'standby'; room: Room; shown?: StoredRoom };

/** The one owner of this tab's part in sharing. A browser is in at most one room. */
export class RoomManager {
  readonly screen: RoomScreen;
  readonly #platform: Platform;
  readonly #lock: TabLock;
  readonly #store: RoomStore;
  readonly #ended: EndedRooms;
  #state: State = { kind: 'none' };
  /** A room that has yet to answer. Until it does, nothing is stored and no other room is left. */
  #joining: Room | null = null;
  #joinAttempt = 0;
  #reopening: Promise<void> | null = null;
  #isStored = true;

  constructor(platform: Platform) {
    this.#platform = platform;
    this.#lock = new TabLock(platform);
    this.#store = new RoomStore(platform);
    this.#ended = new EndedRooms(platform);
    this.screen = new RoomScreen(platform.library, {
      dispatch: (id, action) => this.#dispatch(id, action),
      refuseIfHeld: (id) => this.#refuseIfHeld(id),
    });
  }

  /** Goes back to the room that this browser is in, if this tab is not there yet. */
  async resume(): Promise<void> {
    const platform = this.#platform;
    this.#ended.tick();
    if (this.#state.kind === 'connected' || this.#state.kind === 'standby') return;
    const isInUse = platform.isVisible() && (platform.hasFocus() || this.#lock.hasLapsed);
    if (this.#store.load()) await this.#reopen(isInUse);
  }

  /** Shares a game under a new code, and leaves any other room. Returns whether a code could be made. */
  async invite(game: OpenGame, relays: string[]): Promise<boolean> {
    const start = await asFounder(this.#platform, game, relays);
    if (!start) return false;
    // The hash can be slow enough for someone to ask twice, and the first code may be out already.
    if (this.screen.view?.role === 'keeper' && this.screen.current === game) return true;
    await this.leave('movedOn');
    this.#connect(this.#roomFrom(start));
    return true;
  }

  /** Begins to look for the table with this code. Returns whether it could. */
  async join(code: string, relays: string[]): Promise<boolean> {
    this.stopJoining();
    const attempt = this.#joinAttempt;
    const start = await asGuest(this.#platform, code, relays);
    await this.claim();
    if (start && attempt === this.#joinAttempt) {
      this.#joining = this.#roomFrom(start);
      this.#joining.connect();
      this.#step();
    }
    return start !== null;
  }

  stopJoining(): void {
    this.#joinAttempt += 1;
    this.#joining?.disconnect();
    this.#joining = null;
    this.screen.showJoining(null);
  }

  /** On the scorekeeper's phone, takes the table along to a game that was just started, or ends the sharing. */
  async startedGame(game: OpenGame, { keepsSharing }: { keepsSharing: boolean }): Promise<void> {
    await this.claim();
    this.#step((room) => {
      if (keepsSharing) room.peer.keeper?.moveTo(room.games.link(game));
      else if (room.peer.keeper) this.#leave(room, 'movedOn');
    });
    this.screen.move = null;
  }

  /** Starts or asks for the rematch of one of the table's games. Returns the id of the game to show, once there is one. */
  async rematch(id: string): Promise<string | null> {
    if (this.#refuseIfHeld(id)) return null;
    await this.claim();
    this.#step(({ peer, current }) => {
      if (current?.confirmed.id === id) (peer.keeper ?? peer.follower)?.rematch();
    });
    const shown = this.screen.view?.gameId ?? null;
    if (shown === id) return null;
    this.screen.move = null;
    return shown;
  }

  /** Does anything else that a person asks of the table. */
  command(work: (peer: Peer) => void): void {
    this.#connectAtOnce();
    this.#step(({ peer }) => work(peer));
  }

  /** Ends the sharing if this phone keeps score, and otherwise leaves the table. */
  async leave(reason: EndReason = 'ended'): Promise<void> {
    await this.claim();
    if (this.#state.kind === 'ended') this.#enter({ kind: 'none' });
    this.#step((room) => this.#leave(room, reason));
  }

  /** Makes this tab the connected one, once it has caught up with what other tabs have stored. */
  async claim(): Promise<void> {
    await this.#reopening;
    if (!this.#isConnected && (this.#store.load() || this.#state.kind === 'standby'))
      await this.#reopen(true);
  }

  /** Lets any other tab take over at once, since this one is going out of sight. */
  release(): void {
    if (this.#isConnected) this.#lock.letLapse();
  }

  /** Call it after any write to the library. It is how a change by another tab, an import or a deletion arrives. */
  async refresh(): Promise<void> {
    await this.#platform.library.refresh(this.#room?.games.all ?? []);
    if (this.#state.kind === 'standby') await this.#reopen(false);
    else this.#step();
  }

  reconnect(): void {
    this.#ended.reconnect();
    this.#joining?.reconnect();
    this.#step((room) => room.reconnect());
  }

  /** Call it a few times a second. */
  tick(): void {
    const platform = this.#platform;
    this.#ended.tick();
    this.#step();

    const shown = this.#state.kind === 'standby' ? this.#state.shown : null;
    if (this.#isConnected) this.#lock.take();
    else if (this.#reopening) return;
    else if (platform.isVisible() && this.#lock.hasLapsed) void this.claim();
    else if (this.#store.load() !== shown) void this.#reopen(false);
  }

  get #room(): Room | null {
    return this.#state.kind === 'none' ? null : this.#state.room;
  }

  get #isConnected(): boolean {
    return this.#state.kind === 'connected' && this.#lock.isHeld;
  }

  #roomFrom(start: RoomStart): Room {
    return new Room(this.#platform, start, () => this.#step());
  }

  #refuseIfHeld(id: string): Refusal | null {
    const room = this.#room;
    const mayBeHeld = room?.current?.confirmed.id === id && room.peer.state.mayAct;
    return mayBeHeld ? room.peer.state.hold.refuseTap() : null;
  }

  #dispatch(id: string, action: Action): Refusal | null {
    // Setting the advice twice does no harm.
    const held = action.kind === 'advice' ? null : this.#refuseIfHeld(id);
    if (held) return held;
    this.#connectAtOnce();
    let refusal: Refusal | null = { code: this.#state.kind === 'ended' ? 'watching' : 'stale' };
    const act = ({ peer, games }: Room): void => {
      const shared = games.sharedIdOf(id);
      if (shared) refusal = peer.act(action, shared);
      if (!refusal) this.screen.noteOwnAction();
    };
    // Signing and sending must not hold up the tap.
    this.#step(act, { sends: false });
    void this.#platform.afterPaint().then(() => this.#step());
    return refusal;
  }

  /**
   * Everything that changes a room goes through here: it reads what is new, does `work`, and then
   * writes the games, the stored room and the screen. A tab that is not connected does none of that.
   */
  #step(work?: (room: Room) => void, { sends = true } = {}): void {
    this.#stepJoining();
    if (this.#state.kind !== 'connected') return;
    const { room } = this.#state;
    if (!this.#lock.isHeld) {
      room.disconnect();
      return this.#enter({ kind: 'standby', room });
    }
    if (room.current?.isDeleted) return this.#leave(room, 'ended');
    if (this.#hasExpired(room)) return this.#close(room);

    room.readInputs();
    work?.(room);
    if (room !== this.#room) return;
    if (sends) room.sendDue();
    room.writeGames();
    if (room.peer.isFinished && room.games.isSettled) {
      room.disconnect();
      this.#store.erase();
      return this.#enter({ kind: 'ended', room });
    }
    this.#save(room);
    this.screen.show(room);
  }

  #stepJoining(): void {
    const room = this.#joining;
    if (!room) return;
    room.readInputs();
    room.sendDue();
    if (!room.peer.state.memory.snapshot) return this.screen.showJoining(room);
    this.#joining = null;
    this.screen.showJoining(null);
    this.#connectAtOnce();
    if (this.#state.kind === 'connected') this.#leave(this.#state.room, 'movedOn');
    this.#lock.take();
    this.#store.erase();
    this.#enter({ kind: 'connected', room });
  }

  #enter(state: State): void {
    const before = this.#room;
    this.#state = state;
    if (before !== this.#room) before?.disconnect();
    this.screen.show(this.#room);
  }

  #connect(room: Room): void {
    this.#lock.take();
    if (!this.#hasExpired(room)) room.connect();
    this.#enter({ kind: 'connected', room });
    this.#step();
  }

  /** A tap cannot wait for storage, so this works only while the stored room is still at a game that this tab has open. */
  #connectAtOnce(): void {
    if (this.#isConnected || this.#state.kind === 'none' || this.#state.kind === 'ended') return;
    const { credentials, games } = this.#state.room;
    const stored = this.#store.load();
    const start = stored?.code === credentials.code && asStored(stored, games);
    if (start) this.#connect(this.#roomFrom(start));
  }

  /** Opens the stored room afresh. Calls wait for one another, and none replaces a room that this tab is connected to. */
  #reopen(connects: boolean): Promise<void> {
    const reopening = Promise.resolve(this.#reopening)
      .then(() => this.#openStored(connects))
      .finally(() => {
        if (this.#reopening === reopening) this.#reopening = null;
      });
    this.#reopening = reopening;
    return reopening;
  }

  async #openStored(connects: boolean): Promise<void> {
    if (this.#isConnected) return;
    const wanted = this.#store.load();
    const games = wanted && (await SharedGames.open(this.#platform.library, wanted));
    if (this.#isConnected) return;
    const stored = this.#store.load();
    if (stored?.code !== wanted?.code || stored?.ids.local !== wanted?.ids.local)
      return this.#openStored(connects);
    if (!stored) return this.#state.kind === 'ended' ? undefined : this.#enter({ kind: 'none' });
    const start = games && asStored(stored, games);
    if (start && connects) return this.#connect(this.#roomFrom(start));
    if (start) return this.#enter({ kind: 'standby', room: this.#roomFrom(start), shown: stored });
    // Storage may be slow, or the connected tab may be about to save a game that it has just begun.
    if (!games || !this.#lock.hasLapsed) return;
    this.#store.erase();
    this.#enter({ kind: 'none' });
  }

  #hasExpired({ playedAt }: Room): boolean {
    return this.#platform.now() - playedAt > TIMING.expiry;
  }

  #save(room: Room): void {
    const { stored } = room;
    const isStored = !stored || this.#store.save(stored);
    if (this.#isStored && !isStored) this.screen.tell({ code: 'notStored', copyId: null });
    this.#isStored = isStored;
  }

  #leave(room: Room, reason: EndReason): void {
    const ended = room.leave(reason);
    this.#close(room);
    if (ended) this.#ended.add(ended);
    else this.#store.noteLeft(room.credentials);
  }

  #close(room: Room): void {
    room.peer.leave();
    room.writeGames();
    this.screen.show(room);
    this.#store.erase();
    this.#enter({ kind: 'none' });
  }
}
