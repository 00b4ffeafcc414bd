import type { Standing } from '$lib/reports/standings';
import t from '$messages/race';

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
