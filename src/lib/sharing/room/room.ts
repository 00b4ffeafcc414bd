import { sendMessage } from '../formats/messages';
import { patchFor, prefixOf } from '../formats/patch';
import type { EndReason } from '../formats/sharing-schema';
import type { Credentials, EndedRoom, FinalGame, StoredRoom } from '../formats/stored-room';
import { copyIdOf } from '$lib/game/record/family';
import type { Game } from '$lib/game/record/record';
import { Peer } from '../protocol/peer';
import type { Memory, PeerEvent } from '../protocol/peer-state';
import type { Channel, ChannelEvent } from '$lib/relay/channel';
import type { RelayState } from '$lib/relay/relay-client';
import type { Platform, OpenGame } from './platform';
import { founderCheck } from '$lib/relay/founder-check';
import type { RoomEvent } from './notices';
import type { SharedGames } from './shared-games';

export interface RoomStart {
  credentials: Credentials;
  memory: Memory;
  games: SharedGames;
  /** When a game last changed, and when the record was last known to be the scorekeeper's. */
  playedAt: number;
  heardAt: number;
}

/**
 * One table as this tab has it: the protocol, its connection and its games. It does nothing by
 * itself. What arrives waits in its inbox, and `onwake` asks its owner to run it.
 */
export class Room {
  readonly credentials: Credentials;
  readonly games: SharedGames;
  readonly peer: Peer;
  playedAt: number;
  heardAt: number;
  /** Whether something has arrived that could not be read. */
  isGarbled = false;

  readonly #platform: Platform;
  readonly #onwake: () => void;
  readonly #inbox: ChannelEvent[] = [];
  readonly #events: RoomEvent[] = [];
  #channel: Channel | null = null;
  #lastPlayed: string;

  constructor(platform: Platform, start: RoomStart, onwake: () => void) {
    const { credentials } = start;
    this.credentials = credentials;
    this.games = start.games;
    this.playedAt = start.playedAt;
    this.heardAt = start.heardAt;
    this.#platform = platform;
    this.#onwake = onwake;
    this.peer = new Peer(
      {
        now: platform.now,
        newId: platform.newId,
        send: (to, message) => this.#channel && sendMessage(this.#channel, to, message),
        notify: (event) => this.#record(event),
        newRematch: (game, now) =>
          this.games.link(platform.library.add(platform.library.newRematch(game, now))),
      },
      {
        ...platform.signerOf(credentials.secretKey),
        isFounder: founderCheck(platform.hasher, credentials.code, onwake),
      },
      start.memory,
    );
    this.#lastPlayed = this.#playMark;
  }

  /** The table's current game on this phone. Null until it has arrived and reached the library. */
  get current(): OpenGame | null {
    const { snapshot } = this.peer.state.memory;
    return snapshot && this.games.get(snapshot.game.id);
  }

  /** Null while it is not connected. */
  get relayState(): RelayState | null {
    return this.#channel?.state ?? null;
  }

  /** The room as it is stored, once all of its games are. */
  get stored(): StoredRoom | null {
    const { snapshot, chain, earlier, ...memory } = this.peer.state.memory;
    const ids = snapshot && this.games.idsOf(snapshot.game.id);
    if (!snapshot || !chain || !ids) return null;
    const { origin } = snapshot;
    const earlierIds = origin.past.flatMap((id) => this.games.idsOf(id) ?? []);
    const { credentials, playedAt, heardAt } = this;
    return { ...credentials, ...memory, chain, origin, ids, earlierIds, playedAt, heardAt };
  }

  connect(): void {
    this.#channel = this.#platform.connect(this.peer.state.me, this.credentials, (event) => {
      this.#inbox.push(event);
      this.#onwake();
    });
  }

  reconnect(): void {
    this.#channel?.reconnect();
    this.peer.resume();
  }

  disconnect(): void {
    this.#channel?.close();
    this.#channel = null;
  }

  /** Tells the protocol of whatever has changed the games on this phone, and of what has arrived. */
  readInputs(): void {
    for (const game of this.games.readChanged()) this.peer.takeOutsideChange(game);
    for (const event of this.#inbox.splice(0)) {
      if (event.kind === 'message') this.peer.receive(event.from, event.text);
      else if (event.kind === 'up') this.peer.resume();
      else if (event.kind === 'garbled') this.isGarbled = true;
    }
  }

  /** While the channel is busy nothing more is sent, so that one update later carries all the taps since. */
  sendDue(): void {
    if (!this.#channel?.isBusy) this.peer.sendDue();
  }

  /** Brings this phone's games up to what the protocol now knows. */
  writeGames(): void {
    const { state, follower } = this.peer;
    const { snapshot } = state.memory;
    if (!snapshot) return;
    this.games.write(state.games, [...snapshot.origin.past, snapshot.game.id], this.#onwake);
    const now = this.#platform.now();
    if (this.#playMark !== this.#lastPlayed) this.playedAt = now;
    this.#lastPlayed = this.#playMark;
    this.heardAt = follower ? (follower.heardAt ?? this.heardAt) : now;
  }

  /** What has happened since this was last called. */
  takeEvents(): RoomEvent[] {
    return this.#events.splice(0);
  }

  /** Leaves the table. On the scorekeeper's phone that ends the sharing, and it returns what absent phones must be told. */
  leave(reason: EndReason): EndedRoom | null {
    const { keeper, state } = this.peer;
    // A game in the bin is no longer written to.
    this.peer.leave(reason, { keepsPending: !this.current?.isDeleted });
    const { chain, snapshot, earlier, phones } = state.memory;
    const guests = phones.map(({ key }) => key).filter((key) => key !== state.me.key);
    if (!keeper || !chain || !snapshot) return null;
    const final = (game: Game): FinalGame => ({
      ids: this.games.idsOf(game.id) ?? { shared: game.id, local: game.id },
      patch: patchFor(game, prefixOf(game)),
    });
    return {
      credentials: this.credentials,
      endedAt: this.#platform.now(),
      reason,
      chain,
      origin: snapshot.origin,
      guests,
      game: final(snapshot.game),
      earlier: earlier.map(final),
    };
  }

  /** Changes whenever the current game does. */
  get #playMark(): string {
    const game = this.peer.state.memory.snapshot?.game;
    return `${game?.id} ${game?.lastAction}`;
  }

  /** Play that the table gave up is kept first, since the game that it is in is about to be overwritten. */
  #record(event: PeerEvent): void {
    const { library } = this.#platform;
    if (event.code === 'gameSetAside') void library.merge(event.game);
    const copy = 'copy' in event ? event.copy : null;
    const copyId = copy && copyIdOf(copy.id, String(copy.lastAction));
    if (copy && copyId) library.add({ ...copy, id: copyId });
    this.#events.push({ ...event, copyId });
  }
}
