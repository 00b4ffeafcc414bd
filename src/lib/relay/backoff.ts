const FIRST_WAIT_MS = 200;
const LONGEST_WAIT_MS = 20_000;
/** It grows slowly, so that phones are back within moments of a short gap. */
const GROWTH = 1.4;

/** How long to wait after this many failures in a row. Chance keeps a room of phones from all trying at once. */
export function retryDelay(failures: number, random = Math.random): number {
  const wait = Math.min(FIRST_WAIT_MS * GROWTH ** (failures - 1), LONGEST_WAIT_MS);
  return (wait * (1 + random())) / 2;
}
