import {
  restoreRoom,
  writeLeftRoom,
  writeRoom,
  type Credentials,
  type StoredRoom,
} from '../formats/stored-room';
import { isSameData, keysOf } from '$lib/util/plain-data';
import type { Platform } from './platform';
import { LEFT_ROOM_KEY, ROOM_KEY } from './storage-keys';

/** How stale the stored times may get, so that a tap need not write them. */
const TIMES_EVERY_MS = 30_000;

function isMuchTheSame(a: StoredRoom, b: StoredRoom): boolean {
  return keysOf(a).every((key) =>
    key === 'playedAt' || key === 'heardAt'
      ? Math.abs(a[key] - b[key]) < TIMES_EVERY_MS
      : isSameData(a[key], b[key]),
  );
}

/** The browser's room in local storage, where no reload can come between an action and its write. */
export class RoomStore {
  readonly #platform: Platform;
  /** What this tab last read or wrote. */
  #text: string | null = null;
  #room: StoredRoom | null = null;

  constructor(platform: Platform) {
    this.#platform = platform;
  }

  /** It gives the same object for as long as nothing is written. */
  load(): StoredRoom | null {
    if (!this.#hasChanged) return this.#room;
    this.#text = this.#platform.read(ROOM_KEY);
    const room = this.#text === null ? null : restoreRoom(this.#text);
    if (this.#text !== null && !room?.ok) this.#platform.reportUnreadable(ROOM_KEY, this.#text);
    this.#room = room?.ok ? room.value : null;
    return this.#room;
  }

  /** Returns whether it is stored. */
  save(room: StoredRoom): boolean {
    if (this.#room && !this.#hasChanged && isMuchTheSame(room, this.#room)) return true;
    const text = writeRoom(room);
    if (!this.#platform.write(ROOM_KEY, text)) {
      // An older one could bring back an earlier game, or a phone that was removed.
      this.erase();
      return false;
    }
    this.#text = text;
    this.#room = room;
    return true;
  }

  erase(): void {
    this.#platform.write(ROOM_KEY, null);
    this.#text = null;
    this.#room = null;
  }

  noteLeft(credentials: Credentials): void {
    this.#platform.write(LEFT_ROOM_KEY, writeLeftRoom(credentials));
  }

  /** Whether another tab has written since this one last looked. */
  get #hasChanged(): boolean {
    return this.#platform.read(ROOM_KEY) !== this.#text;
  }
}
