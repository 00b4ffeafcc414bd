import type { RoomManager } from '../room/room-manager';
import { ENDED_ROOMS_KEY, ROOM_KEY } from '../room/storage-keys';
import { readLocalText } from '$lib/storage/local';

/** The way in to sharing, whose code is loaded only once someone invites or joins. */
class Sharing {
  rooms = $state.raw<RoomManager | null>(null);
  /** Whether this browser is at a table, and the code that would connect it did not load. */
  isStranded = $state(false);
  /** Whether the Invite dialog is open, where requests to keep score are then answered. */
  isInviting = $state(false);

  async load(): Promise<RoomManager> {
    const { startRooms } = await import('../room/in-browser');
    const rooms = this.rooms ?? startRooms();
    this.rooms = rooms;
    await rooms.resume();
    return rooms;
  }

  /** Goes back to this browser's table, if it is at one. If sharing cannot be loaded, the phone plays alone. */
  async resume(): Promise<void> {
    const isInRoom = readLocalText(ROOM_KEY) !== null;
    if (!isInRoom && readLocalText(ENDED_ROOMS_KEY) === null) return;
    const loading = this.load().catch(() => (this.isStranded = isInRoom));
    // No game need wait for a sharing that is over.
    if (isInRoom) await loading;
  }
}

export const sharing = new Sharing();
