import type { Position } from '$lib/game/turn/position';
import type { TurnView } from '$lib/game/turn/view';
import { refusalText } from '$lib/words/refusals';
import { keepSum } from '$lib/words/scoring';
import t from '$messages/pad';

/** What hangs on a turn beyond its own points. */
export interface Stakes {
  /** What a farkle would cost. */
  penalty: number;
  /** In the final round, the points still missing to take the lead. */
  behind: number | null;
  /** Whether those points would only draw level. */
  onlyTies: boolean;
}

export const NO_STAKES: Stakes = { penalty: 0, behind: null, onlyTies: false };

export interface TurnStatus {
  text: string;
  tone: 'plain' | 'tip' | 'hot' | 'problem';
}

function hotText({ dice, free, mustRoll }: Position): string {
  return (free ? t.hot.free : mustRoll ? t.hot.mustRoll : t.hot.mayRoll)({ dice });
}

function diceText({ turn, keep, position: { dice } }: TurnView, isFilmed: boolean): string {
  if (keep.ok) return t.status.kept({ keep: keepSum(keep.value), dice });
  if (turn.faces.length > 0) return t.status.nothingYet({ count: dice - turn.faces.length });
  // The viewfinder says how many to throw, and there are no faces to tap.
  return isFilmed ? '' : t.status.throw({ dice });
}

/** How near the target must be for an exact finish to matter more than the dice do. */
const NEAR_POINTS = 3000;

/** What a house rule asks for just now. */
function houseText(view: TurnView): string | null {
  const { turn, keep, position, toTarget, conditions } = view;
  const { dice, misses, opening, points } = position;
  if (toTarget === 0) return t.status.lands;
  if (view.isOverTarget) return t.status.over;
  if (turn.isOver) return t.status.onlyOver({ count: dice - turn.faces.length });
  if (!view.isTyped && turn.faces.length === 0) {
    if (opening === 'takeOver') return t.status.tookOver({ points, dice });
    if (misses > 0)
      return t.status.retry({ count: misses + 1, tries: conditions.rules.lastDieTries });
  }
  if (keep.ok && position.mustRoll && !position.hot)
    return t.status.confirm({ keep: keepSum(keep.value), dice });
  return toTarget !== null && toTarget <= NEAR_POINTS && !position.hot
    ? t.status.room({ points: toTarget })
    : null;
}

function typingText({ shortfall, points, turn, conditions, isTyped }: TurnView): string {
  if (!isTyped && points > (turn.inherited?.points ?? 0)) return t.status.replaces({ points });
  if (points === 0 && shortfall && !conditions.isIn) return t.status.typeToGetIn(shortfall);
  return turn.amounts.length > 0 ? t.status.addMore : t.status.type;
}

/** One line for what matters most in a turn just now. */
export function turnStatus(view: TurnView, isTyping: boolean, isFilmed = false): TurnStatus {
  const { keep, turn, position } = view;
  if (!isTyping && !keep.ok && turn.keeps.length > 0)
    return { text: refusalText(keep.refusal), tone: 'problem' };
  const house = houseText(view);
  if (house) return { text: house, tone: 'plain' };
  if (!isTyping && position.hot) return { text: hotText(position), tone: 'hot' };
  return { text: isTyping ? typingText(view) : diceText(view, isFilmed), tone: 'plain' };
}
