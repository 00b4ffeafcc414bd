/** The keys of an object that has no more than its type says. */
export function keysOf<Thing extends object>(thing: Thing): (keyof Thing)[] {
  return Object.keys(thing) as (keyof Thing)[];
}

/** Whether two pieces of plain data are equal, whatever the order of their keys. */
export function isSameData(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
  const fields = Object.entries(a);
  return (
    fields.length === Object.keys(b).length &&
    fields.every(([key, value]) => isSameData(value, Reflect.get(b, key)))
  );
}

/** For how many items two lists of plain data agree. */
export function commonStart(a: readonly unknown[], b: readonly unknown[]): number {
  const parting = a.findIndex((item, index) => !isSameData(item, b[index]));
  return parting < 0 ? a.length : parting;
}

/** FNV-1a: a short number that stands for a text. */
export function hashOf(text: string): number {
  let value = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    value = Math.imul(value ^ text.charCodeAt(index), 0x01000193);
  }
  return value >>> 0;
}

/** Undefined for anything that is not JSON. */
export function parseJson(text: string | null): unknown {
  try {
    return JSON.parse(text ?? '');
  } catch {
    return undefined;
  }
}
