import { restoreLeftRoom, type StoredRoom } from '../formats/stored-room';
import { firstChain } from '../protocol/grants';
import { NO_MEMORY } from '../protocol/peer-state';
import { firstSnapshot } from '../protocol/snapshot';
import type { Device, OpenGame } from './device';
import type { RoomStart } from './room';
import { SharedGames } from './shared-games';
import { LEFT_ROOM_KEY } from './storage-keys';

// The three ways into a room. The first two give null if the slow hash of the code failed.

/** A guest who comes back uses the same key, so that the table does not list two phones. */
function keyFor(device: Device, topic: string): string {
  const left = restoreLeftRoom(device.read(LEFT_ROOM_KEY));
  return left.ok && left.value.topic === topic ? left.value.secretKey : device.newSecretKey();
}

export async function asGuest(
  device: Device,
  code: string,
  relays: string[],
  secretKey?: string,
): Promise<RoomStart | null> {
  const secrets = await device.hasher.secretsOf(code);
  return (
    secrets && {
      credentials: {
        code,
        ...secrets,
        secretKey: secretKey ?? keyFor(device, secrets.topic),
        relays,
      },
      memory: NO_MEMORY,
      games: new SharedGames(device.library),
      playedAt: device.now(),
      heardAt: device.now(),
    }
  );
}

export async function asFounder(
  device: Device,
  game: OpenGame,
  relays: string[],
): Promise<RoomStart | null> {
  const secretKey = device.newSecretKey();
  const me = device.signerOf(secretKey);
  const salt = device.newId();
  const code = await device.hasher.codeOf(me.key, salt);
  const start = code === null ? null : await asGuest(device, code, relays, secretKey);
  if (!start) return null;
  const snapshot = firstSnapshot(start.games.link(game), device.newId());
  return { ...start, memory: { ...NO_MEMORY, chain: firstChain(me, salt), snapshot } };
}

/** A stored room, around its games as they now are on this phone. Null if these lack its current game. */
export function asStored(room: StoredRoom, games: SharedGames): RoomStart | null {
  const { code, topic, cipherKey, secretKey, relays, playedAt, heardAt, ...rest } = room;
  const { ids, earlierIds, origin, ...memory } = rest;
  const game = games.read(ids.shared);
  const earlier = earlierIds.flatMap(({ shared }) => games.read(shared) ?? []);
  return (
    game && {
      credentials: { code, topic, cipherKey, secretKey, relays },
      memory: { ...memory, snapshot: { game, origin }, earlier },
      games,
      playedAt,
      heardAt,
    }
  );
}
