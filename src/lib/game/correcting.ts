import type { TurnLine } from './replay/state';
import { offerOf } from './turn/position';
import type { Tap } from './turn/taps';

/** A corrected turn that took a bank over still does, if that bank is still on offer. */
function takeOverIn({ play, conditions }: TurnLine): Tap[] {
  return offerOf(conditions) && play.tookOver ? [{ kind: 'takeOver', dice: play.tookOver }] : [];
}

/** The taps that make a turn a bank of this many points in all. */
export function bankOf(line: TurnLine, points: number): Tap[] {
  const own = points - line.scored.start.points;
  const takeOver = own > 0 ? takeOverIn(line) : [];
  const typed = String(takeOver.length > 0 ? own : points);
  return [
    ...takeOver,
    ...Array.from(typed, (digits) => ({ kind: 'digits', digits }) as const),
    { kind: 'bank' },
  ];
}

export function farkleOf(line: TurnLine): Tap[] {
  return [...takeOverIn(line), { kind: 'farkle' }];
}
