import type { StoredRoom } from '$lib/formats/live/stored-room';
import type { LiveGame } from '$lib/storage/play/live-game.svelte';
import { newId } from '$lib/util/id';
import { firstCharter } from '../protocol/charter';
import { firstEdition } from '../protocol/edition';
import { NO_MEMORY, type Memory } from '../protocol/seat';
import { codeOf, secretsOf } from '../wire/code';
import { identityOf, newSecretKey, publicKeyOf } from '../wire/identity';
import type { Ticket } from './room-store';

// The three ways into a room.

export interface RoomStart {
  ticket: Ticket;
  memory: Memory;
  /** The table's game on this phone. A phone that is only now joining has none. */
  live: LiveGame | null;
  /** When the game last changed, and when it was last known to be the scorekeeper's. */
  playedAt: number;
  heardAt: number;
}

function fresh(code: string, secretKey: string, relays: string[]): RoomStart {
  const ticket = { code, ...secretsOf(code), secretKey, relays };
  return { ticket, memory: NO_MEMORY, live: null, playedAt: Date.now(), heardAt: Date.now() };
}

export function foundedFor(live: LiveGame, relays: string[]): RoomStart {
  const secretKey = newSecretKey();
  const salt = newId();
  const code = codeOf(publicKeyOf(secretKey), salt);
  const charter = firstCharter(identityOf(secretKey, code), salt);
  const edition = firstEdition(live.confirmed, newId());
  return { ...fresh(code, secretKey, relays), memory: { ...NO_MEMORY, charter, edition }, live };
}

export function guestOf(code: string, relays: string[]): RoomStart {
  return fresh(code, newSecretKey(), relays);
}

/** A stored room, around its game as that now is on this phone. */
export function resumed(room: StoredRoom, live: LiveGame): RoomStart {
  const { code, topic, cipherKey, secretKey, relays, ids, playedAt, heardAt } = room;
  const { charter, origin, phones, name, ask, pending, rival, lacking } = room;
  const edition = { game: { ...live.confirmed, id: ids.shared }, origin };
  return {
    ticket: { code, topic, cipherKey, secretKey, relays },
    memory: { charter, edition, phones, name, ask, pending, rival, lacking },
    live,
    playedAt,
    heardAt,
  };
}
