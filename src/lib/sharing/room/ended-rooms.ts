import { sendMessage } from '../formats/messages';
import { withPatch } from '../formats/patch';
import {
  restoreEndedRooms,
  writeEndedRooms,
  type EndedRoom,
  type FinalGame,
} from '../formats/stored-room';
import type { Game } from '$lib/game/record/record';
import { EndAnnouncer, type FinalGames } from '../protocol/end-announcer';
import { TIMING } from '../protocol/timing';
import type { Channel } from '$lib/relay/channel';
import type { Platform } from './platform';
import { ENDED_ROOMS_KEY } from './storage-keys';

/** Each takes a connection to the relay, so only the latest few are announced. */
const MOST_ROOMS = 8;

/** The sharings that this phone has ended. It stays connected to each until its code would have lapsed. */
export class EndedRooms {
  readonly #platform: Platform;
  /** By code, oldest first. Every tab announces them all, since an answer changes nothing here. */
  readonly #announced = new Map<string, { room: EndedRoom; channel: Channel }>();
  #seenText: string | null = null;

  constructor(platform: Platform) {
    this.#platform = platform;
  }

  add(room: EndedRoom): void {
    this.#load();
    this.#announce(room);
    this.#save();
  }

  /** Picks up those that other tabs or earlier pages ended, and drops those that have lapsed. */
  tick(): void {
    const hasLapsed = this.#load();
    if (hasLapsed || [...this.#announced.values()].some(({ room }) => this.#hasLapsed(room)))
      this.#save();
  }

  reconnect(): void {
    for (const { channel } of this.#announced.values()) channel.reconnect();
  }

  #withdraw(code: string): void {
    this.#load();
    this.#drop(code);
    this.#save();
  }

  #drop(code: string): void {
    this.#announced.get(code)?.channel.close();
    this.#announced.delete(code);
  }

  #hasLapsed({ endedAt }: EndedRoom): boolean {
    return this.#platform.now() - endedAt > TIMING.expiry;
  }

  /** Returns whether any that is stored has lapsed. */
  #load(): boolean {
    const text = this.#platform.read(ENDED_ROOMS_KEY);
    if (text === null || text === this.#seenText) return false;
    this.#seenText = text;
    const stored = restoreEndedRooms(text);
    if (!stored.ok) this.#platform.reportUnreadable(ENDED_ROOMS_KEY, text);
    const rooms = stored.ok ? stored.value.rooms : [];
    for (const room of rooms) if (!this.#hasLapsed(room)) this.#announce(room);
    return rooms.some((room) => this.#hasLapsed(room));
  }

  #save(): void {
    for (const [code, { room }] of this.#announced)
      if (this.#hasLapsed(room) || this.#announced.size > MOST_ROOMS) this.#drop(code);
    const rooms = [...this.#announced.values()].map(({ room }) => room);
    this.#platform.write(ENDED_ROOMS_KEY, rooms.length > 0 ? writeEndedRooms(rooms) : null);
    this.#seenText = this.#platform.read(ENDED_ROOMS_KEY);
  }

  #announce(room: EndedRoom): void {
    const platform = this.#platform;
    const { credentials } = room;
    if (this.#announced.has(credentials.code)) return;
    const me = platform.signerOf(credentials.secretKey);
    const announcer = new EndAnnouncer(
      {
        me,
        now: platform.now,
        send: (to, message) => sendMessage(channel, to, message),
        finalGames: () => this.#finalGames(room),
        withdraw: () => this.#withdraw(credentials.code),
      },
      room,
    );
    const channel = platform.connect(me, credentials, (event) => {
      if (event.kind === 'up') announcer.announce();
      else if (event.kind === 'message') void announcer.receive(event.from, event.text);
    });
    this.#announced.set(credentials.code, { room, channel });
  }

  async #finalGames(room: EndedRoom): Promise<FinalGames | null> {
    const games = await Promise.all(
      [room.game, ...room.earlier].map((each) => this.#cutBack(each)),
    );
    if (!games.every((each) => each !== 'unavailable')) return null;
    const [game, ...earlier] = games;
    return { game, earlier: earlier.filter((each) => each !== null) };
  }

  /** Whatever was played after the end was never shared, and must not be sent. */
  async #cutBack({ ids, patch }: FinalGame): Promise<Game | null | 'unavailable'> {
    const found = await this.#platform.library.find(ids.local);
    if (found === 'unavailable') return found;
    return found === 'missing' ? null : withPatch({ ...found.confirmed, id: ids.shared }, patch);
  }
}
