import type { TurnLine } from './replay/state';
import { offerOf } from './turn/position';
import type { Tap } from './turn/taps';

/** The taps that make a turn a bank of this many points in all. One that took a bank over still does. */
export function bankOf({ play, scored, conditions }: TurnLine, points: number): Tap[] {
  const own = points - scored.start.points;
  const dice = offerOf(conditions) && own > 0 ? play.tookOver : undefined;
  return [
    ...(dice ? [{ kind: 'takeOver', dice } as const] : []),
    ...Array.from(String(dice ? own : points), (digits) => ({ kind: 'digits', digits }) as const),
    { kind: 'bank' },
  ];
}
