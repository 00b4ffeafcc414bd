// Timers that go on in a background tab, where Chrome runs a page's own only once a minute.

const waiting = new Map<number, () => void>();
let worker: Worker | undefined;
let lastId = 0;

function fire(id: number): void {
  const callback = waiting.get(id);
  waiting.delete(id);
  callback?.();
}

function startWorker(): Worker {
  const started = new Worker(new URL('./timer-worker.ts', import.meta.url), { type: 'module' });
  started.onmessage = ({ data: id }: MessageEvent<number>) => fire(id);
  return started;
}

/** A hidden page also asks a worker, whose timers are left alone. Returns how to cancel it. */
export function steadyTimeout(ms: number, callback: () => void): () => void {
  const id = ++lastId;
  waiting.set(id, callback);
  setTimeout(() => fire(id), ms);
  if (globalThis.document?.hidden) (worker ??= startWorker()).postMessage({ id, ms });
  return () => waiting.delete(id);
}

/** Returns how to stop it. */
export function steadyInterval(everyMs: number, ontick: () => void): () => void {
  let cancel = steadyTimeout(everyMs, function tick() {
    cancel = steadyTimeout(everyMs, tick);
    ontick();
  });
  return () => cancel();
}
