const PREFIX = 'farkle:';

type StorageArea = 'localStorage' | 'sessionStorage';

// Even a read throws where site data is blocked, and a write throws when the area is full.

export function readLocalText(key: string, area: StorageArea = 'localStorage'): string | null {
  try {
    return globalThis[area].getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** Null removes the key. Returns whether it worked. */
export function writeLocalText(
  key: string,
  text: string | null,
  area: StorageArea = 'localStorage',
): boolean {
  try {
    if (text === null) globalThis[area].removeItem(PREFIX + key);
    else globalThis[area].setItem(PREFIX + key, text);
    return true;
  } catch {
    return false;
  }
}

export function localKeys(start: string, area: StorageArea): string[] {
  try {
    const keys = Object.keys(globalThis[area]).filter((key) => key.startsWith(PREFIX + start));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}
