// The parts of other screens that only a shared game needs.

export { rooms } from '$lib/live/room/rooms.svelte';
export { default as LiveNotices } from './LiveNotices.svelte';
export { default as LiveStatus } from './LiveStatus.svelte';
export { default as InviteDialog } from './InviteDialog.svelte';
export { default as WatchScreen } from './WatchScreen.svelte';
