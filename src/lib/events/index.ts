import type { EventsFeature } from '$lib/ui/play/features';
import EventListLoader from '../ui/events/EventListLoader.svelte';
import GameBar from '../ui/events/table/GameBar.svelte';

// What every page has of events. The rest loads with an event's own pages, or once there is one.

export { default as WaitingReports } from '../ui/events/table/WaitingReports.svelte';

export const eventsFeature: EventsFeature = {
  GameBar,
  List: EventListLoader,
  loadMerge: async () => (await import('./store/import')).mergeEvents,
};
