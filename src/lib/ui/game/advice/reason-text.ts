import type { Advice } from '$lib/advice/question';
import { tellingApart } from '$lib/words/chances';
import { percent } from '$lib/words/figures';
import type { RichText } from '$lib/words/messages';
import t from '$messages/reasons';
import type { CurrentAdvice, WayOn } from './current-advice.svelte';

// What the advice says of winning and of take-overs.

/** Adds why, where playing to win is not playing for points. */
export function withReason(advice: Advice | null, what: string): string {
  return advice?.why ? t.because({ what, why: t.why[advice.why] }) : what;
}

/** Where a bank would reach the target. */
export function finishHeadline({ action, survives }: WayOn, isSolo: boolean): string | null {
  if (survives === null) return null;
  if (isSolo) return t.bankAndFinish;
  return survives === 1 ? t.bankAndWin : t.holds[action]({ chance: percent(survives) });
}

/** Words the chances of the selected keep and the advised one so that they differ. */
function chanceText({ selected, better }: CurrentAdvice, chance: number): string {
  const other = better?.[better.action] ?? selected?.bank ?? chance;
  return tellingApart(selected?.roll ?? chance, other)(chance);
}

/** In the final round. `keep` is drawn where another is advised. */
export function rollingWins(
  current: CurrentAdvice,
  selected: WayOn,
  keep: string | null,
): RichText {
  const chance = chanceText(current, selected.roll);
  return keep
    ? t.withKeep({ keep, chance })
    : t.rolling({ chance, risk: percent(selected.farkleChance) });
}

/** What the advised way on wins, or why it is advised. Null where its points say enough. */
export function caseFor(current: CurrentAdvice, way: WayOn): string | null {
  const { action, points, survives } = way;
  const why = current.advice?.why;
  if (points === null) return t.wins({ chance: chanceText(current, way[action] ?? 0) });
  if (action === 'bank' && survives !== null)
    return current.isSolo ? t.why.finishes : t.wins({ chance: percent(survives) });
  return why ? t.why[why] : null;
}

export function offerHeadline({ offers, options: [fresh] }: Advice): string {
  const better = offers.filter(({ roll }) => roll > fresh.roll);
  if (better.length === 0) return t.offer.fresh;
  if (better.length === offers.length) return t.offer.take;
  const counts = better.map(({ dice }) => dice);
  return t.offer.takeWith({ dice: counts.join(', '), most: Math.max(...counts) });
}

export function offerFigures({ offers }: Advice, points: string): RichText {
  return t.offer.figures({ taken: Math.round(offers[0].roll), points });
}
