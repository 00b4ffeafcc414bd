import { restoreLeftRoom, type StoredRoom } from '../formats/stored-room';
import { firstChain } from '../protocol/grants';
import { NO_MEMORY } from '../protocol/peer-state';
import { firstSnapshot } from '../protocol/snapshot';
import type { Platform, OpenGame } from './platform';
import type { RoomStart } from './room';
import { SharedGames } from './shared-games';
import { LEFT_ROOM_KEY } from './storage-keys';

// The three ways into a room. The first two give null if the slow hash of the code failed.

/** A guest who comes back uses the same key, so that the table does not list two phones. */
function keyFor(platform: Platform, topic: string): string {
  const left = restoreLeftRoom(platform.read(LEFT_ROOM_KEY));
  return left.ok && left.value.topic === topic ? left.value.secretKey : platform.newSecretKey();
}

export async function asGuest(
  platform: Platform,
  code: string,
  relays: string[],
  secretKey?: string,
): Promise<RoomStart | null> {
  const secrets = await platform.hasher.secretsOf(code);
  return (
    secrets && {
      credentials: {
        code,
        ...secrets,
        secretKey: secretKey ?? keyFor(platform, secrets.topic),
        relays,
      },
      memory: NO_MEMORY,
      games: new SharedGames(platform.library),
      playedAt: platform.now(),
      heardAt: platform.now(),
    }
  );
}

export async function asFounder(
  platform: Platform,
  game: OpenGame,
  relays: string[],
): Promise<RoomStart | null> {
  const secretKey = platform.newSecretKey();
  const me = platform.signerOf(secretKey);
  const salt = platform.newId();
  const code = await platform.hasher.codeOf(me.key, salt);
  const start = code === null ? null : await asGuest(platform, code, relays, secretKey);
  if (!start) return null;
  const snapshot = firstSnapshot(start.games.link(game), platform.newId());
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
