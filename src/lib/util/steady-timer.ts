/**
 * An interval that goes on in a background tab, where Chrome runs a page's own timers only once a
 * minute, though not a worker's. Returns how to stop it.
 */
export function steadyInterval(everyMs: number, ontick: () => void): () => void {
  const ticking = setInterval(ontick, everyMs);
  let worker: Worker | undefined;

  function followVisibility(): void {
    worker?.terminate();
    if (!document.hidden) return;
    worker = new Worker(new URL('./tick-worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ontick;
    worker.postMessage(everyMs);
  }

  followVisibility();
  document.addEventListener('visibilitychange', followVisibility);
  return () => {
    clearInterval(ticking);
    document.removeEventListener('visibilitychange', followVisibility);
    worker?.terminate();
  };
}
