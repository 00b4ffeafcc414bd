import type { Position } from '$lib/game/turn/position';
import type { TurnView } from '$lib/game/turn/view';
import { capitalised } from '$lib/words/locale';
import { refusalText } from '$lib/words/refusals';
import { keepName } from '$lib/words/scoring';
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
  tone: 'plain' | 'hot' | 'problem';
}

function hotText({ dice, free, mustRoll }: Position): string {
  return (free ? t.hot.free : mustRoll ? t.hot.mustRoll : t.hot.mayRoll)({ dice });
}

function diceText({ turn, keep, position: { dice } }: TurnView, isFilmed: boolean): string {
  if (keep.ok) return t.status.kept({ keep: capitalised(keepName(keep.value)), dice });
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
    return t.status.confirm({ keep: capitalised(keepName(keep.value)), dice });
  return toTarget !== null && toTarget <= NEAR_POINTS && !position.hot
    ? t.status.room({ points: toTarget })
    : null;
}

function plainText(
  view: TurnView,
  isTyping: boolean,
  { behind, onlyTies }: Stakes,
  isFilmed: boolean,
): string {
  const { shortfall, points, turn, conditions } = view;
  if (behind) return (onlyTies ? t.status.behindTie : t.status.behind)({ points: behind });
  if (behind === 0 && !onlyTies && points > 0) return t.status.leads;
  if (isTyping) {
    if (!view.isTyped && points > (turn.inherited?.points ?? 0))
      return t.status.replaces({ points });
    if (points === 0 && shortfall && !conditions.isIn) return t.status.typeToGetIn(shortfall);
    return turn.amounts.length > 0 ? t.status.addMore : t.status.type;
  }
  return view.keep.ok && shortfall ? refusalText(shortfall) : diceText(view, isFilmed);
}

/** One line for what matters most in a turn just now. */
export function turnStatus(
  view: TurnView,
  isTyping: boolean,
  stakes: Stakes,
  isFilmed = false,
): TurnStatus {
  const { keep, turn, position } = view;
  if (!isTyping && !keep.ok && turn.keeps.length > 0)
    return { text: refusalText(keep.refusal), tone: 'problem' };
  const house = houseText(view);
  if (house) return { text: house, tone: 'plain' };
  if (!isTyping && position.hot) return { text: hotText(position), tone: 'hot' };
  return { text: plainText(view, isTyping, stakes, isFilmed), tone: 'plain' };
}
