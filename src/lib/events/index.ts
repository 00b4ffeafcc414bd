import type { EventsFeature } from '$lib/ui/game/session/features';
import EventListLoader from './ui/EventListLoader.svelte';
import CodeCheck from './ui/board/CodeCheck.svelte';
import GameBar from './ui/card/GameBar.svelte';
import { nextLinks } from './ui/card/next-links';

// What every page has of events. The rest loads with an event's own pages, or once there is one.

export { default as WaitingReports } from './ui/card/WaitingReports.svelte';

export const eventsFeature: EventsFeature = {
  GameBar,
  nextLink: (gameId) => nextLinks.get(gameId),
  CodeCheck,
  List: EventListLoader,
  loadMerge: async () => (await import('./store/import')).mergeEvents,
};
