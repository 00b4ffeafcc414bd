import { restoreRoom, writeRoom, type StoredRoom } from '$lib/formats/live/stored-room';
import { health } from '$lib/storage/health.svelte';
import { readLocalText, writeLocalText } from '$lib/storage/local';
import { isSameData, keysOf } from '$lib/util/plain-data';
import { ROOM_KEY } from './room-key';

// The room is kept where a write is done at once, as the journal is: a reload must not come
// between an action and the note of it.

/** How stale the stored times may get, so that a tap need not write them. */
const TIMES_EVERY_MS = 30_000;

/** What lets a phone into a room. */
export type Ticket = Pick<StoredRoom, 'code' | 'topic' | 'cipherKey' | 'secretKey' | 'relays'>;

export function storedRoomText(): string | null {
  return readLocalText(ROOM_KEY);
}

export function loadRoom(): StoredRoom | null {
  const text = storedRoomText();
  if (text === null) return null;
  const room = restoreRoom(text);
  if (room.ok) return room.value;
  health.reportUnreadable({
    kind: 'room',
    key: ROOM_KEY,
    found: text,
    discard: async () => eraseRoom(),
  });
  return null;
}

/** Stores a room, unless it is much the same as the one last stored. Returns the one that now is, if any. */
export function storeRoom(room: StoredRoom, last: StoredRoom | null): StoredRoom | null {
  const isSame = keysOf(room).every((key) =>
    key === 'playedAt' || key === 'heardAt'
      ? Math.abs(room[key] - (last?.[key] ?? 0)) < TIMES_EVERY_MS
      : isSameData(room[key], last?.[key]),
  );
  if (isSame && last) return last;
  if (writeLocalText(ROOM_KEY, writeRoom(room))) return room;
  // An older one could bring back an earlier game, or a phone that was removed.
  eraseRoom();
  return null;
}

export function eraseRoom(): void {
  writeLocalText(ROOM_KEY, null);
}
