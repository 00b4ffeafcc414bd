/** Round figures from `low` to `high` or just beyond, about `count` of them. */
export function ticks(low: number, high: number, count: number): number[] {
  const rough = Math.max(1, (high - low) / count);
  const magnitude = 10 ** Math.floor(Math.log10(rough));
  const step = magnitude * ([1, 2, 5].find((times) => times * magnitude >= rough) ?? 10);
  const first = Math.floor(low / step);
  const last = Math.ceil(high / step);
  return Array.from({ length: last - first + 1 }, (_, index) => (first + index) * step);
}

const DASHES = ['none', '7 4', '1 5', '12 4 1 4', '4 7'];

/** Each player's line has its own dashes, so that colour is not the only cue. */
export function dashesOf(arrival: number): string {
  return DASHES[arrival % DASHES.length];
}
