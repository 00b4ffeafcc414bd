import type { TurnView } from '$lib/game/turn/view';
import { byCode } from '$lib/words/messages';
import t from '$messages/pad';
import type { Stakes } from './stakes';

/** What a tap on Bank would do, or why it would be refused. */
export function bankCaption(view: TurnView, { bank }: Stakes): string | null {
  const { points, shortfall, canBank, isOverTarget, isTyped, position } = view;
  if (isOverTarget) return t.overTarget;
  if (points === 0) return null;
  if (shortfall) return t.needsMore({ points: shortfall.missing });
  if (!canBank) return position.mustRoll && !isTyped ? t.rollFirst : null;
  return bank && byCode(t.effect, bank);
}

export function farkleCaption(view: TurnView, { penalty }: Stakes): string | null {
  if (view.turn.isOver) return t.bust;
  if (view.position.free && !view.isTyped) return t.freeThrow;
  return penalty > 0 ? t.costs({ points: penalty }) : null;
}
