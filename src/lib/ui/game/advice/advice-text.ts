import type { TurnView } from '$lib/game/turn/view';
import { figure, percent } from '$lib/words/figures';
import type { RichText } from '$lib/words/messages';
import { drawnFaces } from '$lib/words/scoring';
import t from '$messages/advice';
import type { CurrentAdvice, WayOn } from './current-advice.svelte';
import {
  caseFor,
  finishHeadline,
  offerFigures,
  offerHeadline,
  rollingWins,
  withReason,
} from './reason-text';

function hasChoice({ canBank, turn, offer }: TurnView): boolean {
  return canBank || turn.keeps.length > 1 || offer !== null;
}

/** What to do, where the selected keep is the one to take. */
export function headlineOf(current: CurrentAdvice, view: TurnView, penalty: number): string | null {
  const { selected, better, answer } = current;
  if (!current.isShown) return null;
  if (answer === 'failed') return t.failed;
  if (answer === null) return t.tooSlow;
  if (current.advice?.offers.length) return offerHeadline(current.advice);
  if (better) return null;
  if (!selected) return current.isRequested ? t.nothingYet : null;
  const finish = finishHeadline(selected, current.isSolo);
  if (finish) return finish;
  if (!hasChoice(view)) {
    if (penalty > 0) return t.mustRisk({ penalty });
    return view.isBegun || current.isRequested ? t.mustRoll : null;
  }
  const action = t.action[selected.action];
  return withReason(current.advice, action);
}

/** What rolling on with the selected keep comes to. It names that keep where another is advised. */
export function figuresOf(
  current: CurrentAdvice,
  view: TurnView,
  penalty: number,
): RichText | null {
  const { advice, selected, better } = current;
  if (!advice || !selected || !hasChoice(view)) return null;
  const keep = better && selected.keep ? drawnFaces(selected.keep.faces) : null;
  const risk = percent(selected.farkleChance);
  if (selected.points === null) return rollingWins(current, selected, keep);
  const points = figure(selected.points);
  if (advice.offers.length === 1) return offerFigures(advice, points);
  if (keep) return (penalty > 0 ? t.points.withBoth : t.points.withKeep)({ keep, points });
  if (penalty > 0) return t.points.withPenalty({ points, penalty });
  return view.isBegun ? t.points.rolling({ points, risk }) : t.points.fresh({ points });
}

/** What the advised way on comes to, or why it is advised. */
export function worthOf(current: CurrentAdvice, way: WayOn): string {
  const { action, points, turnPoints } = way;
  const forWin = caseFor(current, way);
  if (forWin || points === null) return forWin ?? '';
  return action === 'roll' ? t.worth.averages({ points }) : t.worth.banks({ points: turnPoints });
}
