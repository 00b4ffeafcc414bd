const PREFIX = 'farkle:';

type Place = 'localStorage' | 'sessionStorage';

// Merely touching either throws where site data is blocked, and writing throws when it is full.

export function readLocalText(key: string, place: Place = 'localStorage'): string | null {
  try {
    return globalThis[place].getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** Null removes the key. Returns whether it worked. */
export function writeLocalText(
  key: string,
  text: string | null,
  place: Place = 'localStorage',
): boolean {
  try {
    if (text === null) globalThis[place].removeItem(PREFIX + key);
    else globalThis[place].setItem(PREFIX + key, text);
    return true;
  } catch {
    return false;
  }
}

export function localKeys(start: string, place: Place): string[] {
  try {
    const keys = Object.keys(globalThis[place]).filter((key) => key.startsWith(PREFIX + start));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}
