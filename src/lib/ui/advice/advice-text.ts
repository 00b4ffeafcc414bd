import type { Advice } from '$lib/advice/question';
import type { TurnView } from '$lib/game/turn/view';
import { figure, percent } from '$lib/words/figures';
import type { RichText } from '$lib/words/messages';
import { drawnFaces } from '$lib/words/scoring';
import t from '$messages/advice';
import { LiveAdvice, type WayOn } from './live-advice.svelte';

function offerHeadline({ offers, options: [fresh] }: Advice): string {
  const better = offers.filter(({ roll }) => roll > fresh.roll);
  if (better.length === 0) return t.offer.fresh;
  if (better.length === offers.length) return t.offer.take;
  return t.offer.takeWith({ dice: better.map(({ dice }) => dice).join(', ') });
}

/** What to do, where there is a choice and the selected keep is the one to take. */
export function headlineOf(live: LiveAdvice, view: TurnView): string | null {
  const { selected, better, answer } = live;
  if (!live.isShown) return t.tapToAsk;
  if (answer === 'failed') return t.failed;
  if (answer === null) return t.tooSlow;
  if (live.advice?.offers.length) return offerHeadline(live.advice);
  if (!selected || better) return null;
  if (selected.survives === 1) return t.bankAndWin;
  if (selected.survives !== null)
    return t.holds[selected.action]({ chance: percent(selected.survives) });
  return view.canBank || view.turn.keeps.length > 1 ? t.action[selected.action] : null;
}

/** What rolling on with the selected keep comes to. It names that keep where another is advised. */
export function figuresOf(live: LiveAdvice, view: TurnView, penalty: number): RichText | null {
  const { advice, selected, better } = live;
  if (!advice || !selected) return null;
  const keep = better && selected.keep ? drawnFaces(selected.keep.faces) : null;
  const risk = percent(selected.farkleChance);
  if (advice.aim === 'win') {
    const chance = percent(selected.roll);
    return keep ? t.win.withKeep({ keep, chance }) : t.win.rolling({ chance, risk });
  }
  const points = figure(selected.roll);
  if (advice.offers.length === 1)
    return t.offer.figures({ taken: Math.round(advice.offers[0].roll), points });
  if (keep) return (penalty > 0 ? t.points.withBoth : t.points.withKeep)({ keep, points });
  if (penalty > 0) return t.points.withPenalty({ points, penalty });
  return view.isBegun ? t.points.rolling({ points, risk }) : t.points.fresh({ points });
}

/** What the advised way on comes to. */
export function worthOf({ action, bank, roll, survives }: WayOn, aim: Advice['aim']): string {
  const worth = action === 'bank' ? (bank ?? 0) : roll;
  if (aim === 'win') return t.worth.wins({ chance: percent(worth) });
  if (action === 'roll') return t.worth.averages({ points: worth });
  return survives === null
    ? t.worth.banks({ points: worth })
    : t.worth.wins({ chance: percent(survives) });
}
