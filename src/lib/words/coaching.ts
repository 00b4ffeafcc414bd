import type { Alternative } from '$lib/advice/review/decisions';
import type { Slip } from '$lib/advice/review/slips';
import t from '$messages/coach';
import reasons from '$messages/reasons';
import { tellingApart } from './chances';
import { drawnFaces } from './scoring';

/** Fewer points than this are not worth naming. */
const LEAST_POINTS = 5;

function valuesOf({ keep, at }: Alternative): {
  keep: string;
  points: number;
  dice: number;
  isBlank: boolean;
} {
  return { keep: drawnFaces(keep), ...at, isBlank: keep.length === 0 };
}

/** What the player did. Its dice are to be drawn. */
export function didText({ taken }: Slip): string {
  return t.did[taken.action](valuesOf(taken));
}

export function betterText({ taken, best, why }: Slip): string {
  const isSameKeep = taken.keep.join() === best.keep.join();
  const what = t.better[best.action]({ ...valuesOf(best), isSameKeep });
  return t.wasBetter({ what: why ? reasons.because({ what, why: t.why[why] }) : what });
}

/** By how much the other way was better. */
export function costText({ taken, best, lostShare, lostPoints: points }: Slip): string {
  if (lostShare === null || taken.share === null || best.share === null)
    return t.cost.points({ points });
  const chance = tellingApart(taken.share, best.share);
  const values = { taken: chance(taken.share), best: chance(best.share), points };
  return points >= LEAST_POINTS ? t.cost.both(values) : t.cost.chance(values);
}
