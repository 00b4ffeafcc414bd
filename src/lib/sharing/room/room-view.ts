import type { EndReason, GrantChain, Phone } from '../formats/sharing-schema';
import type { Key } from '$lib/relay/keys';
import type { Author, Game } from '$lib/game/record/record';
import type { HoldCause } from '$lib/game/refusals';
import { grantOf, isAllowed } from '../protocol/grants';
import { askingAmong } from '../protocol/roster';
import type { Room } from './room';

/**
 * `live`: in step with the table. `connecting`: not yet, and too soon to worry. `noRelay` and
 * `noKeeper`: what cannot be reached. `refused`: the relay turned down the login. `otherTab`:
 * another tab of this browser holds the connection.
 */
type ConnectionState =
  'live' | 'connecting' | 'noRelay' | 'refused' | 'noKeeper' | 'otherTab' | 'ended';

type Role = 'keeper' | 'allowed' | 'watcher';

export interface ListedPhone extends Phone {
  role: Role;
  isThis: boolean;
}

/** All that the screens say about a room. */
export interface RoomView {
  code: string;
  /** The ids on this phone of the table's current game, once it has come, and of its earlier ones. */
  gameId: string | null;
  earlierIds: string[];
  /** Changes whenever a turn ends or a new game begins. */
  progress: string;
  role: Role;
  connection: ConnectionState;
  endReason: EndReason | null;
  /** Those that are here, and those that are allowed wherever they are. */
  phones: ListedPhone[];
  /** How many other phones have joined and not left, whether or not they are awake. */
  guests: number;
  asking: Phone[];
  name: string | null;
  isAsking: boolean;
  /** How many of this phone's actions the scorekeeper has yet to confirm. */
  waiting: number;
  awaitsRematch: boolean;
  /** The phone that made the latest action, unless that was this one or the scorekeeper's. */
  enteredBy: Author | null;
  /** Why this phone's taps are refused just now. */
  hold: HoldCause | null;
  successor: Key | null;
  /** Whether two records have diverged, and the table has yet to choose. The scorekeeper has both. */
  isChoosing: boolean;
  conflict: { ours: Game; theirs: Game } | null;
  mayBecomeKeeper: boolean;
  otherVersion: 'older' | 'newer' | null;
  isGarbled: boolean;
}

function roleOf(chain: GrantChain | null, key: Key): Role {
  if (!chain || !isAllowed(chain, key)) return 'watcher';
  return grantOf(chain).keeper === key ? 'keeper' : 'allowed';
}

function connectionOf({ peer, relayState }: Room): ConnectionState {
  if (peer.state.memory.endReason) return 'ended';
  if (!relayState) return 'otherTab';
  if (relayState === 'refused') return 'refused';
  if (relayState === 'down') return 'noRelay';
  if (peer.isSilent) return 'noKeeper';
  return relayState === 'up' && peer.isInStep ? 'live' : 'connecting';
}

export function roomViewOf(room: Room): RoomView {
  const { peer, games } = room;
  const { state, keeper, follower } = peer;
  const { chain, snapshot, phones, name, ask, pending, endReason } = state.memory;
  const me = state.me.key;
  const role = endReason ? 'watcher' : roleOf(chain, me);
  const isConnected = room.relayState !== null;
  const author = pending.length > 0 ? null : state.lastAuthor;
  const usual = [me, chain && grantOf(chain).keeper];
  const isUsual = phones.some(
    ({ key, number }) => number === author?.number && usual.includes(key),
  );
  const theirs = keeper?.conflict?.game;
  return {
    code: room.credentials.code,
    gameId: room.current?.confirmed.id ?? null,
    earlierIds: snapshot?.origin.past.flatMap((id) => games.idsOf(id)?.local ?? []) ?? [],
    progress: `${snapshot?.game.id} ${snapshot?.game.entries.length}`,
    role,
    connection: connectionOf(room),
    endReason,
    phones: phones
      .map((phone) => ({ ...phone, role: roleOf(chain, phone.key), isThis: phone.key === me }))
      .filter((phone) => phone.isHere || phone.role !== 'watcher'),
    guests: phones.filter(({ key, hasLeft }) => key !== me && !hasLeft).length,
    asking: keeper && isConnected ? askingAmong(phones) : [],
    name,
    isAsking: ask !== null && !endReason,
    waiting: pending.length,
    awaitsRematch: follower?.awaitsRematch ?? false,
    enteredBy: isUsual ? null : author,
    hold: role === 'watcher' ? null : state.hold.cause,
    successor: keeper?.successor ?? null,
    isChoosing: theirs !== undefined || (follower?.isChoosing ?? false),
    conflict: snapshot && theirs ? { ours: snapshot.game, theirs } : null,
    mayBecomeKeeper: role === 'allowed' && isConnected && peer.isSilent,
    otherVersion: peer.otherVersion,
    isGarbled: room.isGarbled,
  };
}
