import type { StoredRoom } from '$lib/formats/live/stored-room';
import { afterPaint } from '$lib/storage/after-paint';
import { watchWrites } from '$lib/storage/other-tabs';
import { LiveGame } from '$lib/storage/play/live-game.svelte';
import { openGame } from '$lib/storage/play/open-games';
import { hasPassed } from '../protocol/pace';
import type { Happening } from '../protocol/seat';
import { hasLeaseLapsed, holdsLease, takeLease } from './lease';
import { keepAsCopy } from './own-games';
import { eraseRoom, loadRoom, storedRoomText } from './room-store';
import { Room, type RoomOwner } from './room.svelte';
import { foundedFor, guestOf, resumed } from './starts';

const TICK_MS = 500;
const SLEEP_MS = 5000;
const HOUR_MS = 3_600_000;
/** A new game is shared if it starts this soon after the last play. Later, it is another occasion. */
const CARRIES_ON_MS = 3 * HOUR_MS;
/** With no play for this long the sharing is over, and the phone connects no more. */
const EXPIRES_MS = 24 * HOUR_MS;

const hasExpired = ({ playedAt }: { playedAt: number }): boolean =>
  Date.now() - playedAt > EXPIRES_MS;

/** A happening, with where any play that it displaced was kept. */
export type Tidings = Happening & { copyId: string | null };

/** The one room that a browser can be in: how it comes to be there, and which tab speaks for it. */
class Rooms implements RoomOwner {
  current = $state.raw<Room | null>(null);
  /** A room that has yet to answer. Until it does, nothing is stored and no other is left. */
  joining = $state.raw<Room | null>(null);
  /** What has yet to be acknowledged, oldest first. */
  tidings = $state.raw<Tidings[]>([]);
  /** The table's last change of game that this tab did not make. */
  move = $state.raw<{ from: string; to: string } | null>(null);
  #resuming: Promise<void> | null = null;
  #seenText: string | null = null;
  #tickedAt = Date.now();

  constructor() {
    setInterval(() => this.#tick(), TICK_MS);
    addEventListener('focus', () => this.#claim());
    watchWrites(() => this.current?.live?.refresh());
    addEventListener('online', () => (this.joining ?? this.current)?.reconnect());
    addEventListener(
      'pagehide',
      () => this.current?.isConnected && holdsLease() && takeLease(false),
    );
    document.addEventListener('visibilitychange', () => this.#onvisibility());
  }

  /** Goes back to the room that this browser is in, if this tab is not there yet. */
  async resume(): Promise<void> {
    if (!this.current)
      await this.#reopen({ speaks: !document.hidden && (document.hasFocus() || hasLeaseLapsed()) });
  }

  /** Shares one of this phone's games, under the code that it has already if it keeps score. */
  async invite(live: LiveGame, relays: string[]): Promise<void> {
    if (this.wake()?.view.part !== 'keeper') {
      // The slow hash holds the page for a moment, so the screen says first what it is doing.
      await afterPaint();
      this.leave();
      takeLease();
      this.#enter(new Room(foundedFor(live, relays), this));
    }
    this.current?.moveTo(live);
  }

  async join(code: string, relays: string[]): Promise<void> {
    await afterPaint();
    this.stopJoining();
    this.joining = new Room(guestOf(code, relays), this);
    this.joining.connect();
  }

  stopJoining(): void {
    this.joining?.close();
    this.joining = null;
  }

  /** Takes the table along to a game that was just started here, if it is still the same occasion. */
  carryOn(live: LiveGame): void {
    const room = this.wake();
    if (room && !hasPassed(CARRIES_ON_MS, room.playedAt, Date.now())) room.moveTo(live);
  }

  /** Ends the sharing if this phone keeps score, and otherwise leaves it. */
  leave(): void {
    const room = this.wake() ?? this.current;
    if (!room) return;
    this.current = null;
    this.move = null;
    room.leave();
    // Another tab may have gone on to another room.
    if (loadRoom()?.code === room.ticket.code) eraseRoom();
  }

  acknowledge(): void {
    this.tidings = this.tidings.slice(1);
  }

  holds(room: Room): boolean {
    return room === this.joining || (room === this.current && holdsLease());
  }

  wake(): Room | null {
    const room = this.current;
    if (!room || room.view.connection === 'ended') return null;
    const isHeld = this.#isSpeaking;
    if (isHeld && !room.isOutOfStep) return room;
    const stored = isHeld ? room.snapshot : loadRoom();
    // Another tab has gone on to another game or room, which the next tick opens.
    if (!stored || !room.live || stored.ids.local !== room.live.confirmed.id) return null;
    takeLease();
    return this.#enter(new Room(resumed(stored, room.live), this));
  }

  onmoved(room: Room, from: string | null): void {
    if (room === this.joining) {
      this.leave();
      this.joining = null;
      this.current = room;
      takeLease();
    }
    const to = room.live?.confirmed.id;
    if (from && to) this.move = { from, to };
  }

  onhappening(happening: Happening): void {
    const copyId = 'copy' in happening && happening.copy ? keepAsCopy(happening.copy) : null;
    // Of two of a kind only the later is shown, unless the earlier leads to a copy.
    const earlier = this.tidings.filter((each) => each.code !== happening.code || each.copyId);
    this.tidings = [...earlier, { ...happening, copyId }];
  }

  get #isSpeaking(): boolean {
    return this.current?.isConnected === true && holdsLease();
  }

  /** Like `wake`, where there is time to catch up first with what other tabs have stored. */
  #claim(): void {
    if (this.current && this.current.view.connection !== 'ended' && !this.#isSpeaking)
      void this.#reopen({ speaks: true });
  }

  #enter(room: Room, { speaks = true } = {}): Room {
    this.current?.close();
    this.current = room;
    if (speaks) room.connect();
    return room;
  }

  #reopen({ speaks }: { speaks: boolean }): Promise<void> {
    this.#resuming ??= this.#openStored(speaks).finally(() => (this.#resuming = null));
    return this.#resuming;
  }

  async #openStored(speaks: boolean): Promise<void> {
    const wanted = loadRoom()?.ids.local;
    const opened = wanted ? await openGame(wanted) : null;
    if (opened?.ok) await opened.value.refresh();
    const stored = loadRoom();
    // A tap or another tab may have got in first. The next tick looks again.
    if (this.#isSpeaking || stored?.ids.local !== wanted) return;
    if (stored && opened?.ok) return this.#reenter(stored, opened.value, speaks);
    // Storage may be slow, or another tab may be about to save a game that it has just begun.
    const code = opened?.ok === false && opened.refusal.code;
    if (code === 'unavailable' || (code === 'unknown' && !hasLeaseLapsed())) return;
    if (stored) eraseRoom();
    this.current?.close();
    this.current = null;
  }

  #reenter(stored: StoredRoom, live: LiveGame, speaks: boolean): void {
    const from = this.current?.live?.confirmed.id;
    const isOver = hasExpired(stored);
    if (speaks) takeLease();
    this.#enter(new Room(resumed(stored, live), this), { speaks: speaks && !isOver });
    this.#seenText = storedRoomText();
    if (from && from !== stored.ids.local) this.move = { from, to: stored.ids.local };
    if (isOver) this.#expire();
  }

  #expire(): void {
    this.current?.leave();
    this.current = null;
    eraseRoom();
  }

  #onvisibility(): void {
    if (!document.hidden) this.#claim();
    this.#tick();
  }

  #tick(): void {
    // Timers stand still while a phone sleeps, and its connection seldom outlasts that.
    const hasSlept = !document.hidden && hasPassed(SLEEP_MS, this.#tickedAt, Date.now());
    this.#tickedAt = Date.now();
    if (hasSlept) (this.joining ?? this.current)?.reconnect();
    this.joining?.tick();
    const room = this.current;
    if (!room || room.view.connection === 'ended') return;
    if (this.#isSpeaking) {
      takeLease();
      if (hasExpired(room)) this.#expire();
      else this.wake()?.tick();
    } else if (room.isConnected || storedRoomText() !== this.#seenText) {
      void this.#reopen({ speaks: false });
    } else if (!document.hidden && hasLeaseLapsed()) {
      this.#claim();
    }
  }
}

export const rooms = new Rooms();
