import type { Standing } from '$lib/reports/standings';
import { figure } from '$lib/rules/text';

/** The few words under a player's total. */
export function noteOn({ away, isIn, stage, needs }: Standing): string {
  if (away) return 'left';
  if (stage === 'finished') return 'finished';
  const chase =
    needs === null
      ? ''
      : needs > 0
        ? `needs ${figure(needs)}`
        : stage === 'up'
          ? 'ahead'
          : 'ahead, to play';
  return [chase, isIn ? '' : 'not in'].filter(Boolean).join(', ');
}
