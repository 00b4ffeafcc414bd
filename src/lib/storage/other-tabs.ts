const channel = new BroadcastChannel('farkle-scorekeeper');

/** Tells other tabs that what is stored has changed. */
export function announceWrite(): void {
  channel.postMessage(null);
}

/** Calls back when another tab has written, and on coming back into view. Returns how to stop. */
export function watchWrites(callback: () => void): () => void {
  const watching = new AbortController();
  channel.addEventListener('message', callback, watching);
  document.addEventListener('visibilitychange', callback, watching);
  return () => watching.abort();
}
