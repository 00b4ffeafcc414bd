import type { TurnView } from '$lib/game/turn/view';
import type { Stakes } from './stakes';

/** What advice or a lesson asks for. With `elsewhere`, that is none of the pad's buttons, or not yet known. */
export type Prompt = 'roll' | 'bank' | 'elsewhere';

/** The one button that stands out, if any. It is never one that would be refused. */
export function likelyTap(
  view: TurnView,
  { behind }: Stakes,
  prompt?: Prompt,
): 'roll' | 'bank' | null {
  const { canBank, canRoll, isTyped, position, turn } = view;
  if (prompt === 'roll') return canRoll ? 'roll' : null;
  if (prompt === 'bank') return canBank ? 'bank' : null;
  if (prompt === 'elsewhere') return null;
  const hasRolledOn = !isTyped && turn.faces.length === 0 && Boolean(turn.throws.at(-1)?.keep);
  const isFreeToRoll = !isTyped && position.free;
  if (canBank && !behind && !hasRolledOn && !isFreeToRoll) return 'bank';
  // Points that are too few to bank are more likely half typed than the first of several amounts.
  return canRoll && (!isTyped || behind) ? 'roll' : null;
}
