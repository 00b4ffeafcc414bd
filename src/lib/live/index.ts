import { address, gameAddress } from '$lib/ui/common/addresses';
import type { SharingFeature } from '$lib/ui/play/features';
import DeleteWarning from '../ui/live/DeleteWarning.svelte';
import Inviting from '../ui/live/Inviting.svelte';
import KeepSharing from '../ui/live/KeepSharing.svelte';
import LiveStatus from '../ui/live/LiveStatus.svelte';
import { sharing } from '../ui/live/sharing.svelte';

// What every page has of sharing. The rest loads once someone invites or joins.

export { default as SharingNotices } from '../ui/live/SharingNotices.svelte';
export { default as Watching } from '../ui/live/Watching.svelte';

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
