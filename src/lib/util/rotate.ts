/** The same circle of items, beginning with the one at this index. */
export function rotated<Item>(items: readonly Item[], index: number): Item[] {
  return [...items.slice(index), ...items.slice(0, index)];
}
