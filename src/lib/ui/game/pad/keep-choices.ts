import { afterKeep } from '$lib/game/turn/position';
import { sameFaces } from '$lib/scoring/dice';
import type { Keep } from '$lib/scoring/keeps';
import { facesText, keepLabel } from '$lib/words/scoring';
import t from '$messages/pad';
import type { Pad } from './pad.svelte';

export interface KeepChoice {
  keep: Keep;
  label: string;
  /** The dice that it leaves, where another keep is worth the same. */
  diceLeft?: number;
  /** Undefined for the keeps that are offered after a farkle, of which none is selected. */
  isSelected?: boolean;
  isBest?: boolean;
  choose: () => void;
}

/** The keeps of the throw that is shown. For a whole turn, those that may have been the real one. */
export function keepChoices(pad: Pad, best?: Keep | null): KeepChoice[] {
  const { view, otherKeeps } = pad.source;
  if (pad.revisited?.back === 0) {
    return otherKeeps.map(({ keep, thrown, tap }) => ({
      keep,
      label: t.instead({ keep: keepLabel(keep), thrown: facesText(thrown) }),
      choose: () => pad.tap(tap),
    }));
  }
  const { keeps, faces, selection, before } = pad.revisited?.turn ?? view.turn;
  const selected = selection.map((position) => faces[position]);
  return keeps.map((keep) => {
    const hasTwin = keeps.some((other) => other !== keep && other.points === keep.points);
    return {
      keep,
      label: keep === best ? t.best({ keep: keepLabel(keep) }) : keepLabel(keep),
      diceLeft: hasTwin ? afterKeep(view.conditions.rules, before, keep).dice : undefined,
      isSelected: sameFaces(keep.faces, selected),
      isBest: keep === best,
      choose: () => pad.choose(keep),
    };
  });
}
