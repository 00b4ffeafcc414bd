import { address, gameAddress } from '$lib/ui/kit/navigation/addresses';
import type { SharingFeature } from '$lib/ui/game/session/features';
import DeleteWarning from './ui/DeleteWarning.svelte';
import Inviting from './ui/Inviting.svelte';
import KeepSharing from './ui/KeepSharing.svelte';
import LiveStatus from './ui/LiveStatus.svelte';
import { sharing } from './ui/sharing.svelte';

// What every page has of sharing. The rest loads once someone invites or joins.

export { default as SharingNotices } from './ui/SharingNotices.svelte';
export { default as Watching } from './ui/Watching.svelte';

export const sharingFeature: SharingFeature = {
  resume: () => sharing.resume(),
  onstart: async (active, options) => sharing.rooms?.startedGame(active, options),
  isAtTable() {
    const view = sharing.rooms?.screen.view;
    return Boolean(view && !view.endReason);
  },
  async rematch(gameId) {
    const { rooms } = sharing;
    // Set-up says what a game that is not the table's means for the other phones.
    if (!rooms?.screen.isShared(gameId)) return address('/new', { again: gameId });
    const id = await rooms.rematch(gameId);
    return id && gameAddress(id);
  },
  awaitsRematch(gameId) {
    const view = sharing.rooms?.screen.view;
    return view?.gameId === gameId && view.awaitsRematch;
  },
  Status: LiveStatus,
  Invite: Inviting,
  KeepSharing,
  DeleteWarning,
};
