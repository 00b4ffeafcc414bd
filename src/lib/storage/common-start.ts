function isSame(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return a === b;
  const fields = Object.entries(a);
  return (
    fields.length === Object.keys(b).length &&
    fields.every(([key, value]) => isSame(value, Reflect.get(b, key)))
  );
}

/** For how many items two lists of plain data agree, whatever the order of their keys. */
export function commonStart(a: readonly unknown[], b: readonly unknown[]): number {
  const parting = a.findIndex((item, index) => !isSame(item, b[index]));
  return parting < 0 ? a.length : parting;
}
