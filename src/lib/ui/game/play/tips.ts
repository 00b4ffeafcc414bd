import * as v from 'valibot';
import { turnLines, type GameState } from '$lib/game/replay/state';
import { wayOf } from '$lib/reports/explanation';
import t from '$messages/play';
import { Preference } from '$lib/ui/kit/device/preferences.svelte';

/** Each tip shows at the start of one turn, after the table has tried entering every face. */
const TIPS = [null, t.tip.scoringDice, t.tip.scoringDice, t.tip.points, t.tip.points];

/** The only game in which this browser gives tips. */
const firstGame = new Preference('first-game', v.string(), '');

export function noteGame(id: string): void {
  firstGame.value ||= id;
}

/** A quicker way to enter turns, for a table that has not found one. */
export function tipFor(id: string, state: GameState): string | null {
  if (firstGame.value !== id || state.lines.length >= TIPS.length) return null;
  const turns = turnLines(state);
  if (turns.some((line) => wayOf(line) === 'total')) return null;
  const tip = TIPS[turns.length];
  const knowsIt = tip === t.tip.scoringDice && turns.some((line) => wayOf(line) === 'scoringDice');
  return knowsIt ? null : tip;
}
