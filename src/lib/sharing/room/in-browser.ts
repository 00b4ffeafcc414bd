import { newGame } from '$lib/game/new-game';
import { health } from '$lib/storage/health.svelte';
import { importGame } from '$lib/storage/library/import';
import { currentRematchOf } from '$lib/storage/library/rematch';
import { readLocalText, writeLocalText } from '$lib/storage/local';
import { watchAllWrites } from '$lib/storage/other-tabs';
import { addGame, findGame, openGame, pinGames, refreshGames } from '$lib/storage/play/open-games';
import { afterPaint } from '$lib/util/after-paint';
import { newId } from '$lib/util/id';
import { RateLimiter } from '$lib/relay/rate-limiter';
import { RelayChannel } from '$lib/relay/channel';
import { workerHasher } from '$lib/relay/hasher';
import { keepAlive } from '$lib/relay/keep-alive';
import { findRelays } from '$lib/relay/relay-setup';
import { newSecretKey, signerOf } from '$lib/relay/signer';
import type { Platform, Library } from './platform';
import { RoomManager } from './room-manager';

const TICK_MS = 500;

/** A sharing that ends or moves has two connections for a moment, which together keep to the rate. */
const limiter = new RateLimiter();

const library: Library = {
  async find(id) {
    const found = await findGame(id);
    if (found.ok) return found.value;
    return found.refusal.code === 'unavailable' ? 'unavailable' : 'missing';
  },
  add: addGame,
  async merge(game) {
    const report = await importGame(game).catch(() => null);
    const opened = await openGame(report?.games[0].id ?? game.id);
    // Without storage the game is followed in memory, and saved under its own id when it can be.
    if (!opened.ok) return addGame(game);
    await opened.value.refresh();
    return opened.value;
  },
  refresh: refreshGames,
  pin: pinGames,
  newRematch: (game, now) => newGame(currentRematchOf(game), now),
};

const browser: Platform = {
  now: () => Date.now(),
  newId,
  afterPaint,
  isVisible: () => !document.hidden,
  hasFocus: () => document.hasFocus(),
  read: readLocalText,
  write: writeLocalText,
  reportUnreadable(key, found) {
    const discard = async (): Promise<void> => void writeLocalText(key, null);
    health.reportUnreadable({ kind: 'room', key, found, discard });
  },
  library,
  hasher: workerHasher,
  newSecretKey,
  signerOf,
  connect: (me, credentials, onevent) =>
    new RelayChannel({
      me,
      secrets: credentials,
      findRelays,
      knownRelays: credentials.relays,
      onevent,
      limiter,
    }),
};

/** Makes this page's one room manager, and has the browser's timer and events drive it. */
export function startRooms(): RoomManager {
  const rooms = new RoomManager(browser);
  keepAlive({ everyMs: TICK_MS, ontick: () => rooms.tick(), onwake: () => rooms.reconnect() });
  watchAllWrites(() => rooms.refresh());
  addEventListener('focus', () => rooms.claim());
  addEventListener('pagehide', () => rooms.release());
  document.addEventListener('visibilitychange', () =>
    document.hidden ? rooms.release() : rooms.claim(),
  );
  return rooms;
}
