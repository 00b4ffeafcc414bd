import type { Tap } from '$lib/game/turn/taps';
import { faceOf, shortcutOf } from '../input/keys';
import { Pad } from './pad.svelte';

const BUTTONS: Record<string, Tap | undefined> = {
  R: { kind: 'roll' },
  B: { kind: 'bank' },
  F: { kind: 'farkle' },
};

function tapFor(pad: Pad, key: string): Tap | undefined {
  if (/^\d$/.test(key) && pad.showsPoints) return { kind: 'digits', digits: key };
  if (key === 'ENTER' && pad.source.view.isTyped) return BUTTONS.B;
  const face = faceOf(key);
  return face ? { kind: 'face', face } : BUTTONS[key];
}

export function pressKey(pad: Pad, event: KeyboardEvent): void {
  const key = shortcutOf(event);
  if (!key) return;
  const tap = tapFor(pad, key);
  if (pad.asksForDice && faceOf(key)) pad.takeOver(Number(key));
  else if (tap) pad.tap(tap);
  else if (key === 'T' && pad.source.view.conditions.rules.piggyback !== 'none') pad.takeOver();
  else if (key === 'BACKSPACE') pad.undo();
  else if (key === 'P') pad.beginPoints();
  else return;
  event.preventDefault();
}
