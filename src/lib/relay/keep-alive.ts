import { steadyInterval } from '$lib/util/steady-timer';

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
  const stopTicking = steadyInterval(everyMs, () => {
    const now = Date.now();
    const hasSlept = Math.abs(now - seenAt) >= SLEEP_MS;
    // A hidden page may be put back to sleep at once, so it connects again only when it is back.
    if (!hasSlept || !document.hidden) seenAt = now;
    if (hasSlept && !document.hidden) onwake();
    ontick(now);
  });
  addEventListener('online', onwake);
  return () => {
    stopTicking();
    removeEventListener('online', onwake);
  };
}
