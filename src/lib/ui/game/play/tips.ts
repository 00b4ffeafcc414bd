import * as v from 'valibot';
import { turnLines, type GameState } from '$lib/game/replay/state';
import { wayOf } from '$lib/reports/explanation';
import t from '$messages/play';
import { Preference } from '$lib/ui/kit/device/preferences.svelte';

/** The tip shows as these turns begin, once the table has tried entering dice. */
const TIPPED_TURNS = [3, 4];

/** The only game in which this browser gives tips. */
const firstGame = new Preference('first-game', v.string(), '');

export function noteGame(id: string): void {
  firstGame.value ||= id;
}

/** The quickest way to enter turns, for a table that has not found it. */
export function tipFor(id: string, state: GameState): string | null {
  if (firstGame.value !== id || !TIPPED_TURNS.includes(state.lines.length)) return null;
  return turnLines(state).some((line) => wayOf(line) === 'total') ? null : t.tip;
}
