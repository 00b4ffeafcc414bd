import { parseJson } from '$lib/formats/flaw';

const PREFIX = 'farkle:';

// Merely touching localStorage throws where site data is blocked, and writing throws when it is full.

export function readLocalText(key: string): string | null {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

export function readLocal(key: string): unknown {
  return parseJson(readLocalText(key));
}

/** Null removes the key. Returns whether it worked. */
export function writeLocal(key: string, value: unknown): boolean {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function localKeys(start: string): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}
