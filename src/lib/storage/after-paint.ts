/** A hidden page paints nothing, and must not wait for ever. */
const LONGEST_WAIT_MS = 100;

/** Settles once the next frame is on its way, so that slower work never holds up a tap's paint. */
export function afterPaint(): Promise<void> {
  return new Promise((resolve) => {
    setTimeout(resolve, LONGEST_WAIT_MS);
    globalThis.requestAnimationFrame?.(() => setTimeout(resolve));
  });
}
