/** A gap this long between ticks means that the device slept, which a connection seldom survives. */
const SLEEP_MS = 5000;

interface Upkeep {
  everyMs: number;
  ontick(now: number): void;
  /** The device has woken or found a network, and may have a socket that only looks open. */
  onwake(): void;
}

/** Has the browser's timer and events keep a connection going. Returns how to stop. */
export function keepAlive({ everyMs, ontick, onwake }: Upkeep): () => void {
  let seenAt = Date.now();
  const ticking = setInterval(() => {
    const now = Date.now();
    // A hidden page's timers run seldom, so there a gap shows nothing until the page is back.
    if (!document.hidden) {
      if (Math.abs(now - seenAt) >= SLEEP_MS) onwake();
      seenAt = now;
    }
    ontick(now);
  }, everyMs);
  addEventListener('online', onwake);
  return () => {
    clearInterval(ticking);
    removeEventListener('online', onwake);
  };
}
