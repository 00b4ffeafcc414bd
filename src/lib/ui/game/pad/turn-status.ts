import { placesOf } from '$lib/game/turn/places';
import type { Position } from '$lib/game/turn/position';
import type { TurnView } from '$lib/game/turn/view';
import { figure } from '$lib/words/figures';
import { refusalText } from '$lib/words/refusals';
import { keepSum } from '$lib/words/scoring';
import t from '$messages/pad';
import type { Keep } from '$lib/scoring/keeps';

export interface TurnStatus {
  text: string;
  /** A `routine` line tells only what the rest of the card shows. */
  tone: 'routine' | 'plain' | 'tip' | 'hot' | 'problem';
}

/** What else is on the screen. While a player is chasing, the headline is not the turn's total. */
interface Showing {
  isTyping?: boolean;
  isFilmed?: boolean;
  isChasing?: boolean;
}

function hotText({ dice, free, mustRoll }: Position): string {
  return (free ? t.hot.free : mustRoll ? t.hot.mustRoll : t.hot.mayRoll)({ dice });
}

/** "400 + 100 + 50". After hot dice it goes on from what is carried, which stands before it. */
function sumText({ conditions, turn, points }: TurnView, keep: Keep, isChasing = false): string {
  if (turn.before.points === 0 && !isChasing) return keepSum(keep);
  const { carried, inherited, groups } = placesOf(conditions.rules, turn);
  if (isChasing && !carried) return t.status.soFar({ points });
  const parts = [
    ...(inherited ? [inherited] : []),
    ...groups.map((group) => group.keep),
    ...keep.parts,
  ];
  return (carried ? '+ ' : '') + parts.map((part) => figure(part.points)).join(' + ');
}

function diceText(view: TurnView, { isFilmed, isChasing }: Showing): string {
  const { turn, keep, isBegun } = view;
  const { dice } = view.position;
  if (keep.ok) return t.status.kept({ keep: sumText(view, keep.value, isChasing), dice });
  if (turn.faces.length > 0) return t.status.nothingYet({ count: dice - turn.faces.length });
  // The viewfinder says how many to throw, and there are no faces to tap.
  if (isFilmed) return '';
  return isBegun ? t.status.throw({ dice }) : t.status.begin;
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

/** Hot dice seldom come to less than this in one amount, or in several. */
const HOT_POINTS = { once: 1000, added: 350 };

/** Typed points do not tell a free throw from another, so a tap on Farkle would lose them. */
function mayBeSafe({ conditions, position, turn, points, isTyped }: TurnView): boolean {
  if (conditions.rules.hotDice !== 'freeThrow' || !isTyped) return false;
  return position.free || points >= HOT_POINTS[turn.amounts.length > 0 ? 'added' : 'once'];
}

/** What typed points would lose, or Farkle after them. */
function typingWarning(view: TurnView): string {
  const { points, turn, position } = view;
  const fromDice = position.points - (turn.inherited?.points ?? 0);
  const warnings = [
    fromDice > 0 && t.status.replaces({ points: fromDice }),
    mayBeSafe(view) && t.status.mayBeSafe({ points }),
  ];
  return warnings.filter(Boolean).join(' ');
}

function typingText(view: TurnView, house: string | null): string {
  const { shortfall, points, turn, conditions, isTyped } = view;
  const reachesTarget = view.toTarget === 0 || view.isOverTarget;
  const urgent = (!reachesTarget && typingWarning(view)) || house;
  if (urgent) return urgent;
  if (points === 0 && shortfall && !conditions.isIn) return t.status.typeToGetIn(shortfall);
  if (turn.amounts.length > 0) return t.status.addMore;
  return isTyped ? t.status.rollOnAdds : t.status.type;
}

/** One line for what matters most in a turn just now. */
export function turnStatus(view: TurnView, showing: Showing): TurnStatus {
  const { keep, turn, position } = view;
  const house = houseText(view);
  if (showing.isTyping) return { text: typingText(view, house), tone: 'plain' };
  if (!keep.ok && turn.keeps.length > 0)
    return { text: refusalText(keep.refusal), tone: 'problem' };
  if (!house && position.hot) return { text: hotText(position), tone: 'hot' };
  return house
    ? { text: house, tone: 'plain' }
    : { text: diceText(view, showing), tone: 'routine' };
}
