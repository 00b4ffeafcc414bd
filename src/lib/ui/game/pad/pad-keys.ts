import type { Tap } from '$lib/game/turn/taps';
import { faceOf, shortcutOf } from '$lib/ui/kit/input/keys';
import type { Pad } from './pad.svelte';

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

/** Whether a key is on its way to one of the question's buttons, or pressing it. */
function worksButton(key: string, { target }: KeyboardEvent): boolean {
  if (key === 'ENTER' || key === ' ') return target instanceof HTMLButtonElement;
  return key === 'TAB' || key === 'SHIFT' || key === 'CAPSLOCK';
}

export function pressKey(pad: Pad, event: KeyboardEvent): void {
  const key = shortcutOf(event);
  if (!key) return;
  if (pad.askedAbout && key !== 'F' && !worksButton(key, event)) {
    pad.answerAlreadyRecorded();
    // Backspace takes back the tap that led to the question. Other keys go on to do their job.
    if (key === 'BACKSPACE') return;
  }
  const tap = tapFor(pad, key);
  if (pad.asksForDice && faceOf(key)) pad.takeOver(Number(key));
  else if (tap) pad.tap(tap);
  else if (key === 'T' && pad.source.view.conditions.rules.piggyback !== 'none') pad.takeOver();
  else if (key === 'BACKSPACE') pad.undo();
  else if (key === 'P') pad.beginPoints();
  else return;
  event.preventDefault();
}
