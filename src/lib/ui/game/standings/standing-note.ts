import type { Standing } from '$lib/reports/standings';
import { signed } from '$lib/words/figures';
import { markOf } from '$lib/words/record';
import t from '$messages/standings';

/** The few words beside a player's total. */
export function noteOn({
  away,
  stage,
  needs,
  onlyTies,
  cannotWin,
  toGetIn,
  leads,
}: Standing): string {
  if (away) return t.left;
  if (stage === 'finished') return t.finished;
  if (cannotWin) return t.cannotWin;
  if (needs === 0) return leads ? t.leads : onlyTies ? t.wouldTie : t.wouldLead;
  if (needs !== null) return t.needs({ points: needs });
  return toGetIn ? t.toGetIn({ points: toGetIn }) : '';
}

/** "+600" or "F". A farkle that a streak's mark shows already is left out. */
export function lastTurnOf({ lastTurn, costlyStreak }: Standing): string {
  if (!lastTurn || costlyStreak > 0) return '';
  return lastTurn.change > 0 ? signed(lastTurn.change) : markOf(lastTurn);
}
