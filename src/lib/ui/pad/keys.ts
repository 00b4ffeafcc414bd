import type { Tap } from '$lib/game/turn/taps';
import { keysPreference } from '../shell/preferences.svelte';
import { Pad } from './pad.svelte';

export function isShortcut(event: KeyboardEvent): boolean {
  const { target } = event;
  const typing = target instanceof Element && target.matches('input[type=text], textarea, select');
  const held = event.repeat && event.key !== 'Backspace';
  return keysPreference.on && !typing && !held && !event.ctrlKey && !event.metaKey && !event.altKey;
}

function tapFor(pad: Pad, key: string): Tap | null {
  if (/^\d$/.test(key) && pad.showsPoints) return `=${key}`;
  if (key === 'ENTER' && pad.source.turn.typed) return 'B';
  return /^[1-6RBF]$/.test(key) ? (key as Tap) : null;
}

export function pressKey(pad: Pad, event: KeyboardEvent): void {
  if (!isShortcut(event)) return;
  const key = event.key.toUpperCase();
  const tap = tapFor(pad, key);
  if (tap) pad.tap(tap);
  else if (key === 'BACKSPACE') pad.undo();
  else if (key === 'P') pad.beginPoints();
  else return;
  event.preventDefault();
}
