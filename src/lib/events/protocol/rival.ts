import { REPEAT_MS } from './sender';

// An event can be open in several windows, and after a move in several browsers. All of them take in
// the tables' reports, but only one speaks, or the tables and boards would hear different things.

/** Short enough that another window takes over before the tables notice a silence. */
const GONE_AFTER_MS = 1.5 * REPEAT_MS;

/** One page that has the event open. */
export interface Host {
  copy: string;
  openedAt: number;
  editedAt: number;
}

/** Another page, as its latest status described it. */
export interface Rival extends Host {
  heardAt: number;
}

/** The copy that was worked on last speaks, and else the page that was opened last. */
export function givesWay(own: Host, rival: Rival, now: number): boolean {
  // A copy that is known to be behind stays quiet even when the other sleeps.
  if (rival.copy !== own.copy && rival.editedAt !== own.editedAt)
    return rival.editedAt > own.editedAt;
  return rival.openedAt > own.openedAt && Math.abs(now - rival.heardAt) < GONE_AFTER_MS;
}
