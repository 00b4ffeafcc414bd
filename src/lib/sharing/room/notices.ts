import type { PeerEvent } from '../protocol/peer-state';
import type { RoomView } from './room-view';

/** Something to tell the person at this phone. `copyId` is where any play that it displaced was kept. */
export type RoomEvent = (PeerEvent | { code: 'notStored' }) & { copyId: string | null };

/** An event that is on the screen until it is acknowledged, or stops being true. */
export type RoomNotice = RoomEvent & {
  /** Whether play has gone on since, so that lost taps are no longer the last ones. */
  isOld: boolean;
};

export function withEvent(notices: RoomNotice[], event: RoomEvent): RoomNotice[] {
  // Of two of a kind only the later is shown, unless the earlier leads to a copy.
  const others = notices.filter(({ code, copyId }) => code !== event.code || copyId);
  return [...others, { ...event, isOld: false }];
}

export function afterNextTurn(notices: RoomNotice[]): RoomNotice[] {
  return notices.map((notice) => ({ ...notice, isOld: true }));
}

/** Whoever taps again has moved on from their lost taps, though a link to a copy is still of use. */
export function afterOwnAction(notices: RoomNotice[]): RoomNotice[] {
  return afterNextTurn(notices.filter(({ code, copyId }) => code !== 'lost' || copyId));
}

export function isStillTrue({ code }: RoomNotice, view: RoomView | null): boolean {
  const role = view?.connection === 'ended' ? undefined : view?.role;
  switch (code) {
    case 'becameKeeper':
    case 'otherVersion':
      return role === 'keeper';
    case 'gaveWay':
      return role === 'allowed' || role === 'watcher';
    case 'declined':
    case 'removed':
      return role === 'watcher';
    case 'notStored':
      return role !== undefined;
    default:
      return true;
  }
}
