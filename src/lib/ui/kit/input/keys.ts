import { FACES, type Face } from '$lib/scoring/dice';
import { keysOn } from '../device/preferences.svelte';

/**
 * The key as a shortcut names it. On a layout whose keys give other signs, as AZERTY's digits and
 * Cyrillic's letters do, that is what the key in the same place gives on a US keyboard.
 */
export function keyName({ key, code }: Pick<KeyboardEvent, 'key' | 'code'>): string {
  if ([...key].length > 1 || /[a-z\d?]/i.test(key)) return key.toUpperCase();
  return /^(?:Digit|Key)(.)$/.exec(code)?.[1] ?? key;
}

/** The name of a key that is meant as a shortcut, or null. A key that is held counts once. */
export function shortcutOf(event: KeyboardEvent): string | null {
  const { target, repeat, ctrlKey, metaKey, altKey } = event;
  const isTyping =
    target instanceof Element &&
    target.matches('input[type=text], input[type=search], textarea, select');
  if (!keysOn.value || isTyping || repeat || ctrlKey || metaKey || altKey) return null;
  return keyName(event);
}

export function faceOf(key: string): Face | undefined {
  return FACES.find((face) => String(face) === key);
}
