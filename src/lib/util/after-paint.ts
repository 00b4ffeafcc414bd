/** A hidden page paints nothing, and must not wait for ever. */
const LONGEST_WAIT_MS = 100;

/** All who wait for one frame share its timers, since each timer is a task of its own. */
let coming: Promise<void> | null = null;

/** Settles once the next frame is on its way, so that slower work never holds up a tap's paint. */
export function afterPaint(): Promise<void> {
  coming ??= new Promise((resolve) => {
    const deadline = setTimeout(onFrame, LONGEST_WAIT_MS);
    const frame = globalThis.requestAnimationFrame?.(onFrame);

    function onFrame(): void {
      clearTimeout(deadline);
      globalThis.cancelAnimationFrame?.(frame);
      coming = null;
      setTimeout(resolve);
    }
  });
  return coming;
}
