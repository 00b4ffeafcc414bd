import { watchWrites } from '$lib/storage/other-tabs';
import type { LiveGame } from '$lib/storage/play/live-game.svelte';
import { afterPaint } from '$lib/util/after-paint';
import { hasPassed } from '../protocol/pace';
import type { Happening } from '../protocol/seat';
import { keepAsCopy } from './own-games';
import { eraseRoom, loadRoom } from './room-store';
import { Room, type RoomOwner } from './room.svelte';
import { Speaker } from './speaker.svelte';
import { foundedFor, guestOf } from './starts';

const TICK_MS = 500;
const SLEEP_MS = 5000;
/** A new game is shared if it starts this soon after the last play. Later, it is another occasion. */
const CARRIES_ON_MS = 3 * 3_600_000;

/** A happening, with where any play that it displaced was kept. */
export type Tidings = Happening & { copyId: string | null };

/** The one room that a browser can be in: how it enters and leaves, and what it has to tell. */
class Rooms implements RoomOwner {
  /** A room that has yet to answer. Until it does, nothing is stored and no other is left. */
  joining = $state.raw<Room | null>(null);
  /** What has yet to be acknowledged, oldest first. */
  tidings = $state.raw<Tidings[]>([]);
  /** The table's last change of game that this tab did not make. */
  move = $state.raw<{ from: string; to: string } | null>(null);
  readonly #speaker = new Speaker(this);
  #tickedAt = Date.now();

  constructor() {
    setInterval(() => this.#tick(), TICK_MS);
    watchWrites(() => this.current?.live?.refresh());
    addEventListener('online', () => (this.joining ?? this.current)?.reconnect());
    document.addEventListener('visibilitychange', () => this.#onvisibility());
  }

  get current(): Room | null {
    return this.#speaker.room;
  }

  resume(): Promise<void> {
    return this.#speaker.resume();
  }

  /** Shares one of this phone's games, under the code that it has already if it keeps score. */
  async invite(live: LiveGame, relays: string[]): Promise<void> {
    if (this.wake()?.view.part !== 'keeper') {
      // The slow hash holds the page for a moment, so the screen says first what it is doing.
      await afterPaint();
      this.leave();
      this.#speaker.speakFor(new Room(foundedFor(live, relays), this));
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
    this.#speaker.room = null;
    this.move = null;
    room.leave();
    // Another tab may have gone on to another room.
    if (loadRoom()?.code === room.ticket.code) eraseRoom();
  }

  acknowledge(): void {
    this.tidings = this.tidings.slice(1);
  }

  holds(room: Room): boolean {
    return room === this.joining || this.#speaker.holds(room);
  }

  wake(): Room | null {
    return this.#speaker.wake();
  }

  onmoved(room: Room, from: string | null): void {
    if (room === this.joining) {
      this.leave();
      this.joining = null;
      this.#speaker.adopt(room);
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

  #onvisibility(): void {
    if (!document.hidden) this.#speaker.claim();
    this.#tick();
  }

  #tick(): void {
    // Timers stand still while a phone sleeps, and its connection seldom outlasts that.
    const hasSlept = !document.hidden && hasPassed(SLEEP_MS, this.#tickedAt, Date.now());
    this.#tickedAt = Date.now();
    if (hasSlept) (this.joining ?? this.current)?.reconnect();
    this.joining?.tick();
    this.#speaker.tick();
  }
}

export const rooms = new Rooms();
