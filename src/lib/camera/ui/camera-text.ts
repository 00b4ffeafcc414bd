import type { ReadResult } from '../requests';
import type { Hint } from '../detection';
import type { Doubt } from '../tracking/watch';
import type { Way } from '$lib/game/turn/next-throw';
import type { Face } from '$lib/scoring/dice';
import { drawnFaces } from '$lib/words/scoring';
import t from '$messages/camera';

export function enteredText({ kind, dice, keep }: Way, thrown: Face[]): string {
  const faces = drawnFaces(thrown);
  if (kind === 'otherKeep' && keep)
    return t.entered.otherKeep({ dice, keep: drawnFaces(keep.faces), faces });
  return (kind === 'takeOver' ? t.entered.takeOver : t.entered.plain)({ faces });
}

/** Why the camera asks, given how many dice are shown and how many are in hand. */
export function doubtText(
  doubt: Doubt | 'asked',
  hint: Hint | null,
  count: number,
  dice: number,
): string {
  if (hint) return `${t.hint[hint]} ${t.doubt.asked}`;
  if (doubt !== 'count' && doubt !== 'asked') return t.doubt[doubt];
  if (count === dice) return t.doubt.asked;
  return (count < dice ? t.doubt.fewer : t.doubt.more)({ count, dice });
}

/** What entering a throw this way records besides its faces, or why it cannot be entered. */
export function wayText(way: Way | null, dice: number): string | null {
  if (!way) return t.mend.needs({ dice });
  if (way.kind === 'takeOver') return t.mend.takeOver;
  return way.keep && t.mend.keep({ keep: drawnFaces(way.keep.faces) });
}

/** Why a photo was not taken as it is. */
export function photoText(reading: ReadResult, most: number): string {
  if (!reading.ok) return t.failure[reading.refusal];
  const { dice, hint } = reading.value;
  if (dice.length === 0) return hint ? t.hint[hint] : t.noDice;
  return doubtText(dice.length > most ? 'count' : 'unsure', hint, dice.length, most);
}
